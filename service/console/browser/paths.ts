// A page's address after the # is also its data's address in the API.

const part = encodeURIComponent;

export function withQuery(path: string, query: Record<string, string | number | null | undefined>): string {
  const given = Object.entries(query).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
  return given.length > 0 ? `${path}?${new URLSearchParams(given).toString()}` : path;
}

export const tenantPath = (tenant: string): string => `/tenants/${part(tenant)}`;
export const runsPath = (tenant: string): string => `${tenantPath(tenant)}/runs`;
export const runPath = (tenant: string, run: string): string => `${runsPath(tenant)}/${part(run)}`;
export const blueprintPath = (tenant: string, id: string): string => `${tenantPath(tenant)}/blueprints/${part(id)}`;
export const harnessPath = (name: string): string => `/harnesses/${part(name)}`;

export function go(path: string): void {
  location.hash = path;
}
