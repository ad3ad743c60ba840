import type { AgentStep, Capability, Plan, Type } from "../../generated/formats.ts";
import { allSteps } from "./plan.ts";
import { described, listOf, objectOf, optional, STRING } from "./types.ts";

export const DEFAULT_AGENT_BUDGET = { time: "30m", requests: 100 };

/** These are bound to MCP servers that the operator declares. */
export const SERVED: readonly Capability[] = ["shared_memory", "messaging", "coordination"];

export const agentSteps = ({ steps }: Plan): AgentStep[] => allSteps(steps).filter((step) => step.kind === "agent");

/** The value of an agent step. */
export const agentValue = (report: Type = STRING): Type =>
  objectOf({ report, paths: described(listOf(STRING), "The files that it changed, in path order.") });

/** What is recorded of a session, and what a test case gives in its place. A file that is null is deleted. */
export const agentAnswer = (report: Type = STRING): Type =>
  objectOf({ report, files: { type: "object", rest: optional(STRING), default: {} } });
