// Generated from schemas/ by `npm run generate`. Do not edit.
"use strict";
export const validate = validate21;
const schema6 = {"$schema":"http://json-schema.org/draft-07/schema#","$id":"profile.schema.json","type":"object","required":["profile","id","version","tenants"],"additionalProperties":false,"properties":{"profile":{"const":1},"id":{"$ref":"blueprint.schema.json#/definitions/Id"},"version":{"type":"integer","minimum":0},"accepts":{"type":"array","items":{"type":"integer","minimum":0}},"models":{"type":"object","additionalProperties":{"$ref":"#/definitions/ModelRoute"}},"events":{"type":"object","additionalProperties":{"$ref":"#/definitions/EventRoute"}},"credentials":{"type":"object","additionalProperties":{"$ref":"#/definitions/CredentialRoute"}},"alerts":{"type":"object","required":["route"],"additionalProperties":false,"properties":{"route":{"type":"string"}}},"intake":{"$ref":"#/definitions/IntakeSettings"},"tokens":{"type":"object","additionalProperties":{"type":"object","required":["token","scope"],"additionalProperties":false,"properties":{"token":{"$ref":"#/definitions/Setting"},"scope":{"type":"string"}}}},"retention":{"$ref":"blueprint.schema.json#/definitions/Duration"},"commits":{"$ref":"#/definitions/CommitSettings"},"sandbox":{"type":"object","additionalProperties":false,"properties":{"mounts":{"type":"array","items":{"type":"string","pattern":"^/.","patternErrorMessage":"an absolute path"}}}},"harnesses":{"$ref":"#/definitions/HarnessSetup"},"recorded":{"type":"string"},"tenants":{"type":"object","propertyNames":{"$ref":"blueprint.schema.json#/definitions/Id"},"additionalProperties":{"$ref":"#/definitions/TenantSettings"}}},"definitions":{"Setting":{"anyOf":[{"type":"string"},{"type":"object","minProperties":1,"maxProperties":1,"additionalProperties":false,"properties":{"env":{"type":"string","minLength":1},"file":{"type":"string","minLength":1}}}]},"ModelRoute":{"type":"object","required":["api","url"],"additionalProperties":false,"properties":{"api":{"enum":["openai","anthropic","llm-connect"]},"url":{"$ref":"#/definitions/Setting"},"key":{"$ref":"#/definitions/Setting"},"timeout":{"$ref":"blueprint.schema.json#/definitions/Duration"},"retries":{"type":"integer","minimum":0,"maximum":10},"token_field":{"enum":["max_tokens","max_completion_tokens"]},"prices":{"type":"object","additionalProperties":{"type":"object","required":["input","output"],"additionalProperties":false,"properties":{"input":{"type":"number","minimum":0},"output":{"type":"number","minimum":0}}}}}},"EventRoute":{"type":"object","required":["api"],"properties":{"api":{"enum":["webhook","state-hub","ledger"]}},"discriminator":{"propertyName":"api"},"oneOf":[{"$ref":"#/definitions/HttpEventRoute"},{"$ref":"#/definitions/LedgerEventRoute"}]},"HttpEventRoute":{"type":"object","required":["api","url"],"additionalProperties":false,"properties":{"api":{"enum":["webhook","state-hub"]},"url":{"$ref":"#/definitions/Setting"},"key":{"$ref":"#/definitions/Setting"},"secret":{"$ref":"#/definitions/Setting"},"timeout":{"$ref":"blueprint.schema.json#/definitions/Duration"}}},"LedgerEventRoute":{"type":"object","required":["api"],"additionalProperties":false,"properties":{"api":{"const":"ledger"}}},"CredentialRoute":{"type":"object","required":["api"],"properties":{"api":{"enum":["vault","env","file"]}},"discriminator":{"propertyName":"api"},"oneOf":[{"$ref":"#/definitions/VaultRoute"},{"$ref":"#/definitions/EnvRoute"},{"$ref":"#/definitions/FileRoute"}]},"VaultRoute":{"type":"object","required":["api","url"],"additionalProperties":false,"properties":{"api":{"const":"vault"},"url":{"$ref":"#/definitions/Setting"},"namespace":{"type":"string"},"token":{"$ref":"#/definitions/Setting"},"approle":{"type":"object","required":["role_id","secret_id"],"additionalProperties":false,"properties":{"role_id":{"$ref":"#/definitions/Setting"},"secret_id":{"$ref":"#/definitions/Setting"},"mount":{"type":"string"}}}}},"EnvRoute":{"type":"object","required":["api","secrets"],"additionalProperties":false,"properties":{"api":{"const":"env"},"secrets":{"type":"object","additionalProperties":{"type":"object","additionalProperties":{"type":"string"}}}}},"FileRoute":{"type":"object","required":["api","root"],"additionalProperties":false,"properties":{"api":{"const":"file"},"root":{"type":"string"}}},"CommitSettings":{"type":"object","additionalProperties":false,"properties":{"name":{"type":"string","pattern":"^[^<>\\n]+$","patternErrorMessage":"a name on one line, without < or >"},"email":{"type":"string","pattern":"^[^<>\\s]+$","patternErrorMessage":"an e-mail address"},"sign":{"type":"object","required":["format","key"],"additionalProperties":false,"properties":{"format":{"enum":["ssh","openpgp"]},"key":{"type":"string","minLength":1}}}}},"RemoteSettings":{"type":"object","required":["url"],"additionalProperties":false,"properties":{"url":{"$ref":"#/definitions/Setting"},"token":{"$ref":"#/definitions/Setting"},"username":{"type":"string"},"forge":{"type":"object","required":["api","url","repo"],"additionalProperties":false,"properties":{"api":{"enum":["gitea","github"]},"url":{"$ref":"#/definitions/Setting"},"repo":{"type":"string","pattern":"^[\\w.-]+/[\\w.-]+$","patternErrorMessage":"owner/name"}}}}},"Grants":{"type":"object","additionalProperties":{"$ref":"blueprint.schema.json#/definitions/Globs"}},"Ceiling":{"type":"object","additionalProperties":false,"properties":{"write":{"$ref":"blueprint.schema.json#/definitions/Globs"},"models":{"$ref":"#/definitions/Grants"},"events":{"$ref":"#/definitions/Grants"},"credentials":{"$ref":"#/definitions/Grants"},"publish":{"$ref":"#/definitions/Grants"},"mail":{"$ref":"blueprint.schema.json#/definitions/HostList"},"fetch":{"$ref":"blueprint.schema.json#/definitions/HostList"},"exec":{"anyOf":[{"type":"boolean"},{"$ref":"blueprint.schema.json#/definitions/Names"}]},"exec_network":{"type":"boolean"},"agents":{"anyOf":[{"type":"boolean"},{"type":"array","items":{"$ref":"#/definitions/HarnessName"}}]},"agent_shell":{"type":"boolean"},"agent_servers":{"$ref":"blueprint.schema.json#/definitions/Names"},"budget":{"type":"object","additionalProperties":false,"properties":{"run":{"$ref":"blueprint.schema.json#/definitions/Budget"},"day":{"type":"object","additionalProperties":false,"properties":{"tokens":{"type":"integer","minimum":1},"cost":{"type":"number","exclusiveMinimum":0}}}}}}},"TenantSettings":{"type":"object","required":["repo"],"additionalProperties":false,"properties":{"repo":{"type":"string","minLength":1},"branch":{"$ref":"blueprint.schema.json#/definitions/BranchName"},"aliases":{"$ref":"blueprint.schema.json#/definitions/Names"},"lane":{"$ref":"blueprint.schema.json#/definitions/Id"},"trigger":{"enum":["schedule","queue"]},"plan_approval":{"type":"object","required":["owners"],"additionalProperties":false,"properties":{"owners":{"type":"array","minItems":1,"items":{"type":"string","minLength":1}},"pilot":{"type":"integer","minimum":1}}},"remotes":{"type":"object","additionalProperties":{"$ref":"#/definitions/RemoteSettings"}},"allow":{"$ref":"#/definitions/Ceiling"}}},"IntakeSettings":{"type":"object","additionalProperties":false,"properties":{"api":{"const":"issue-core"},"url":{"$ref":"#/definitions/Setting"},"key":{"$ref":"#/definitions/Setting"},"labels":{"$ref":"blueprint.schema.json#/definitions/Names"},"assignee":{"type":"string"},"attempts":{"type":"integer","minimum":1,"maximum":100},"interval":{"$ref":"blueprint.schema.json#/definitions/Duration"}}},"HarnessName":{"enum":["claude","codex","opencode","pi"]},"HarnessSetup":{"type":"object","additionalProperties":false,"properties":{"folder":{"type":"string","minLength":1},"node":{"type":"string","minLength":1},"servers":{"type":"object","propertyNames":{"$ref":"blueprint.schema.json#/definitions/Identifier"},"additionalProperties":{"type":"object","required":["url","provides"],"additionalProperties":false,"properties":{"url":{"$ref":"#/definitions/Setting"},"token":{"$ref":"#/definitions/Setting"},"provides":{"type":"array","minItems":1,"items":{"enum":["shared_memory","messaging","coordination"]}}}}}}}}};
const func2 = Object.prototype.hasOwnProperty;
const schema8 = {"type":"string","pattern":"^[A-Za-z0-9][A-Za-z0-9._-]{0,99}$","patternErrorMessage":"letters, digits, dots, dashes and underscores, 100 at most"};
const pattern0 = new RegExp("^[A-Za-z0-9][A-Za-z0-9._-]{0,99}$", "u");

function validate208(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(typeof data === "string"){
if(!pattern0.test(data)){
const err0 = {instancePath,schemaPath:"#/pattern",keyword:"pattern",params:{pattern: "^[A-Za-z0-9][A-Za-z0-9._-]{0,99}$"},message:"must match pattern \""+"^[A-Za-z0-9][A-Za-z0-9._-]{0,99}$"+"\"",schema:"^[A-Za-z0-9][A-Za-z0-9._-]{0,99}$",parentSchema:schema8,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
else {
const err1 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema8.type,parentSchema:schema8,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
validate208.errors = vErrors;
return errors === 0;
}

const schema62 = {"type":"object","required":["api","url"],"additionalProperties":false,"properties":{"api":{"enum":["openai","anthropic","llm-connect"]},"url":{"$ref":"#/definitions/Setting"},"key":{"$ref":"#/definitions/Setting"},"timeout":{"$ref":"blueprint.schema.json#/definitions/Duration"},"retries":{"type":"integer","minimum":0,"maximum":10},"token_field":{"enum":["max_tokens","max_completion_tokens"]},"prices":{"type":"object","additionalProperties":{"type":"object","required":["input","output"],"additionalProperties":false,"properties":{"input":{"type":"number","minimum":0},"output":{"type":"number","minimum":0}}}}}};
const schema63 = {"anyOf":[{"type":"string"},{"type":"object","minProperties":1,"maxProperties":1,"additionalProperties":false,"properties":{"env":{"type":"string","minLength":1},"file":{"type":"string","minLength":1}}}]};

function validate211(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
let valid0 = false;
const _errs1 = errors;
if(typeof data !== "string"){
const err0 = {instancePath,schemaPath:"#/anyOf/0/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema63.anyOf[0].type,parentSchema:schema63.anyOf[0],data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
var _valid0 = _errs1 === errors;
valid0 = valid0 || _valid0;
if(!valid0){
const _errs3 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(Object.keys(data).length > 1){
const err1 = {instancePath,schemaPath:"#/anyOf/1/maxProperties",keyword:"maxProperties",params:{limit: 1},message:"must NOT have more than 1 properties",schema:1,parentSchema:schema63.anyOf[1],data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(Object.keys(data).length < 1){
const err2 = {instancePath,schemaPath:"#/anyOf/1/minProperties",keyword:"minProperties",params:{limit: 1},message:"must NOT have fewer than 1 properties",schema:1,parentSchema:schema63.anyOf[1],data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
for(const key0 in data){
if(!((key0 === "env") || (key0 === "file"))){
const err3 = {instancePath,schemaPath:"#/anyOf/1/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties",schema:false,parentSchema:schema63.anyOf[1],data};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data.env !== undefined){
let data0 = data.env;
if(typeof data0 === "string"){
if(data0.length < 1){
const err4 = {instancePath:instancePath+"/env",schemaPath:"#/anyOf/1/properties/env/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema63.anyOf[1].properties.env,data:data0};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
else {
const err5 = {instancePath:instancePath+"/env",schemaPath:"#/anyOf/1/properties/env/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema63.anyOf[1].properties.env.type,parentSchema:schema63.anyOf[1].properties.env,data:data0};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data.file !== undefined){
let data1 = data.file;
if(typeof data1 === "string"){
if(data1.length < 1){
const err6 = {instancePath:instancePath+"/file",schemaPath:"#/anyOf/1/properties/file/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema63.anyOf[1].properties.file,data:data1};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
else {
const err7 = {instancePath:instancePath+"/file",schemaPath:"#/anyOf/1/properties/file/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema63.anyOf[1].properties.file.type,parentSchema:schema63.anyOf[1].properties.file,data:data1};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
}
else {
const err8 = {instancePath,schemaPath:"#/anyOf/1/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema63.anyOf[1].type,parentSchema:schema63.anyOf[1],data};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
var _valid0 = _errs3 === errors;
valid0 = valid0 || _valid0;
}
if(!valid0){
const err9 = {instancePath,schemaPath:"#/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf",schema:schema63.anyOf,parentSchema:schema63,data};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
else {
errors = _errs0;
if(vErrors !== null){
if(_errs0){
vErrors.length = _errs0;
}
else {
vErrors = null;
}
}
}
validate211.errors = vErrors;
return errors === 0;
}

const schema11 = {"type":"string","pattern":"^[1-9][0-9]{0,5}(ms|s|m|h|d)$","patternErrorMessage":"a duration, such as 30s, 15m, 12h or 7d"};
const pattern2 = new RegExp("^[1-9][0-9]{0,5}(ms|s|m|h|d)$", "u");

function validate214(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(typeof data === "string"){
if(!pattern2.test(data)){
const err0 = {instancePath,schemaPath:"#/pattern",keyword:"pattern",params:{pattern: "^[1-9][0-9]{0,5}(ms|s|m|h|d)$"},message:"must match pattern \""+"^[1-9][0-9]{0,5}(ms|s|m|h|d)$"+"\"",schema:"^[1-9][0-9]{0,5}(ms|s|m|h|d)$",parentSchema:schema11,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
else {
const err1 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.type,parentSchema:schema11,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
validate214.errors = vErrors;
return errors === 0;
}


function validate210(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.api === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "api"},message:"must have required property '"+"api"+"'",schema:schema62.required,parentSchema:schema62,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.url === undefined){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "url"},message:"must have required property '"+"url"+"'",schema:schema62.required,parentSchema:schema62,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
for(const key0 in data){
if(!(((((((key0 === "api") || (key0 === "url")) || (key0 === "key")) || (key0 === "timeout")) || (key0 === "retries")) || (key0 === "token_field")) || (key0 === "prices"))){
const err2 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties",schema:false,parentSchema:schema62,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.api !== undefined){
let data0 = data.api;
if(!(((data0 === "openai") || (data0 === "anthropic")) || (data0 === "llm-connect"))){
const err3 = {instancePath:instancePath+"/api",schemaPath:"#/properties/api/enum",keyword:"enum",params:{allowedValues: schema62.properties.api.enum},message:"must be equal to one of the allowed values",schema:schema62.properties.api.enum,parentSchema:schema62.properties.api,data:data0};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data.url !== undefined){
if(!(validate211(data.url, {instancePath:instancePath+"/url",parentData:data,parentDataProperty:"url",rootData}))){
vErrors = vErrors === null ? validate211.errors : vErrors.concat(validate211.errors);
errors = vErrors.length;
}
}
if(data.key !== undefined){
if(!(validate211(data.key, {instancePath:instancePath+"/key",parentData:data,parentDataProperty:"key",rootData}))){
vErrors = vErrors === null ? validate211.errors : vErrors.concat(validate211.errors);
errors = vErrors.length;
}
}
if(data.timeout !== undefined){
if(!(validate214(data.timeout, {instancePath:instancePath+"/timeout",parentData:data,parentDataProperty:"timeout",rootData}))){
vErrors = vErrors === null ? validate214.errors : vErrors.concat(validate214.errors);
errors = vErrors.length;
}
}
if(data.retries !== undefined){
let data4 = data.retries;
if(!(((typeof data4 == "number") && (!(data4 % 1) && !isNaN(data4))) && (isFinite(data4)))){
const err4 = {instancePath:instancePath+"/retries",schemaPath:"#/properties/retries/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema62.properties.retries.type,parentSchema:schema62.properties.retries,data:data4};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if((typeof data4 == "number") && (isFinite(data4))){
if(data4 > 10 || isNaN(data4)){
const err5 = {instancePath:instancePath+"/retries",schemaPath:"#/properties/retries/maximum",keyword:"maximum",params:{comparison: "<=", limit: 10},message:"must be <= 10",schema:10,parentSchema:schema62.properties.retries,data:data4};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if(data4 < 0 || isNaN(data4)){
const err6 = {instancePath:instancePath+"/retries",schemaPath:"#/properties/retries/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema62.properties.retries,data:data4};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
}
if(data.token_field !== undefined){
let data5 = data.token_field;
if(!((data5 === "max_tokens") || (data5 === "max_completion_tokens"))){
const err7 = {instancePath:instancePath+"/token_field",schemaPath:"#/properties/token_field/enum",keyword:"enum",params:{allowedValues: schema62.properties.token_field.enum},message:"must be equal to one of the allowed values",schema:schema62.properties.token_field.enum,parentSchema:schema62.properties.token_field,data:data5};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data.prices !== undefined){
let data6 = data.prices;
if(data6 && typeof data6 == "object" && !Array.isArray(data6)){
for(const key1 in data6){
let data7 = data6[key1];
if(data7 && typeof data7 == "object" && !Array.isArray(data7)){
if(data7.input === undefined){
const err8 = {instancePath:instancePath+"/prices/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/prices/additionalProperties/required",keyword:"required",params:{missingProperty: "input"},message:"must have required property '"+"input"+"'",schema:schema62.properties.prices.additionalProperties.required,parentSchema:schema62.properties.prices.additionalProperties,data:data7};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
if(data7.output === undefined){
const err9 = {instancePath:instancePath+"/prices/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/prices/additionalProperties/required",keyword:"required",params:{missingProperty: "output"},message:"must have required property '"+"output"+"'",schema:schema62.properties.prices.additionalProperties.required,parentSchema:schema62.properties.prices.additionalProperties,data:data7};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
for(const key2 in data7){
if(!((key2 === "input") || (key2 === "output"))){
const err10 = {instancePath:instancePath+"/prices/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/prices/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key2},message:"must NOT have additional properties",schema:false,parentSchema:schema62.properties.prices.additionalProperties,data:data7};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
if(data7.input !== undefined){
let data8 = data7.input;
if((typeof data8 == "number") && (isFinite(data8))){
if(data8 < 0 || isNaN(data8)){
const err11 = {instancePath:instancePath+"/prices/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/input",schemaPath:"#/properties/prices/additionalProperties/properties/input/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema62.properties.prices.additionalProperties.properties.input,data:data8};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
else {
const err12 = {instancePath:instancePath+"/prices/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/input",schemaPath:"#/properties/prices/additionalProperties/properties/input/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema62.properties.prices.additionalProperties.properties.input.type,parentSchema:schema62.properties.prices.additionalProperties.properties.input,data:data8};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
if(data7.output !== undefined){
let data9 = data7.output;
if((typeof data9 == "number") && (isFinite(data9))){
if(data9 < 0 || isNaN(data9)){
const err13 = {instancePath:instancePath+"/prices/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/output",schemaPath:"#/properties/prices/additionalProperties/properties/output/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema62.properties.prices.additionalProperties.properties.output,data:data9};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
else {
const err14 = {instancePath:instancePath+"/prices/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/output",schemaPath:"#/properties/prices/additionalProperties/properties/output/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema62.properties.prices.additionalProperties.properties.output.type,parentSchema:schema62.properties.prices.additionalProperties.properties.output,data:data9};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
}
else {
const err15 = {instancePath:instancePath+"/prices/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/prices/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema62.properties.prices.additionalProperties.type,parentSchema:schema62.properties.prices.additionalProperties,data:data7};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
}
}
else {
const err16 = {instancePath:instancePath+"/prices",schemaPath:"#/properties/prices/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema62.properties.prices.type,parentSchema:schema62.properties.prices,data:data6};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
}
}
else {
const err17 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema62.type,parentSchema:schema62,data};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
validate210.errors = vErrors;
return errors === 0;
}

const schema65 = {"type":"object","required":["api"],"properties":{"api":{"enum":["webhook","state-hub","ledger"]}},"discriminator":{"propertyName":"api"},"oneOf":[{"$ref":"#/definitions/HttpEventRoute"},{"$ref":"#/definitions/LedgerEventRoute"}]};
const schema66 = {"type":"object","required":["api","url"],"additionalProperties":false,"properties":{"api":{"enum":["webhook","state-hub"]},"url":{"$ref":"#/definitions/Setting"},"key":{"$ref":"#/definitions/Setting"},"secret":{"$ref":"#/definitions/Setting"},"timeout":{"$ref":"blueprint.schema.json#/definitions/Duration"}}};

function validate218(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.api === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "api"},message:"must have required property '"+"api"+"'",schema:schema66.required,parentSchema:schema66,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.url === undefined){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "url"},message:"must have required property '"+"url"+"'",schema:schema66.required,parentSchema:schema66,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
for(const key0 in data){
if(!(((((key0 === "api") || (key0 === "url")) || (key0 === "key")) || (key0 === "secret")) || (key0 === "timeout"))){
const err2 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties",schema:false,parentSchema:schema66,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.api !== undefined){
let data0 = data.api;
if(!((data0 === "webhook") || (data0 === "state-hub"))){
const err3 = {instancePath:instancePath+"/api",schemaPath:"#/properties/api/enum",keyword:"enum",params:{allowedValues: schema66.properties.api.enum},message:"must be equal to one of the allowed values",schema:schema66.properties.api.enum,parentSchema:schema66.properties.api,data:data0};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data.url !== undefined){
if(!(validate211(data.url, {instancePath:instancePath+"/url",parentData:data,parentDataProperty:"url",rootData}))){
vErrors = vErrors === null ? validate211.errors : vErrors.concat(validate211.errors);
errors = vErrors.length;
}
}
if(data.key !== undefined){
if(!(validate211(data.key, {instancePath:instancePath+"/key",parentData:data,parentDataProperty:"key",rootData}))){
vErrors = vErrors === null ? validate211.errors : vErrors.concat(validate211.errors);
errors = vErrors.length;
}
}
if(data.secret !== undefined){
if(!(validate211(data.secret, {instancePath:instancePath+"/secret",parentData:data,parentDataProperty:"secret",rootData}))){
vErrors = vErrors === null ? validate211.errors : vErrors.concat(validate211.errors);
errors = vErrors.length;
}
}
if(data.timeout !== undefined){
if(!(validate214(data.timeout, {instancePath:instancePath+"/timeout",parentData:data,parentDataProperty:"timeout",rootData}))){
vErrors = vErrors === null ? validate214.errors : vErrors.concat(validate214.errors);
errors = vErrors.length;
}
}
}
else {
const err4 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema66.type,parentSchema:schema66,data};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
validate218.errors = vErrors;
return errors === 0;
}

const schema67 = {"type":"object","required":["api"],"additionalProperties":false,"properties":{"api":{"const":"ledger"}}};

function validate223(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.api === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "api"},message:"must have required property '"+"api"+"'",schema:schema67.required,parentSchema:schema67,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
for(const key0 in data){
if(!(key0 === "api")){
const err1 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties",schema:false,parentSchema:schema67,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.api !== undefined){
let data0 = data.api;
if("ledger" !== data0){
const err2 = {instancePath:instancePath+"/api",schemaPath:"#/properties/api/const",keyword:"const",params:{allowedValue: "ledger"},message:"must be equal to constant",schema:"ledger",parentSchema:schema67.properties.api,data:data0};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
}
else {
const err3 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema67.type,parentSchema:schema67,data};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
validate223.errors = vErrors;
return errors === 0;
}


function validate217(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.api === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "api"},message:"must have required property '"+"api"+"'",schema:schema65.required,parentSchema:schema65,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.api !== undefined){
let data0 = data.api;
if(!(((data0 === "webhook") || (data0 === "state-hub")) || (data0 === "ledger"))){
const err1 = {instancePath:instancePath+"/api",schemaPath:"#/properties/api/enum",keyword:"enum",params:{allowedValues: schema65.properties.api.enum},message:"must be equal to one of the allowed values",schema:schema65.properties.api.enum,parentSchema:schema65.properties.api,data:data0};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
const tag0 = data.api;
if(typeof tag0 == "string"){
if(tag0 === "webhook"){
if(!(validate218(data, {instancePath,parentData,parentDataProperty,rootData}))){
vErrors = vErrors === null ? validate218.errors : vErrors.concat(validate218.errors);
errors = vErrors.length;
}
}
else if(tag0 === "state-hub"){
if(!(validate218(data, {instancePath,parentData,parentDataProperty,rootData}))){
vErrors = vErrors === null ? validate218.errors : vErrors.concat(validate218.errors);
errors = vErrors.length;
}
}
else if(tag0 === "ledger"){
if(!(validate223(data, {instancePath,parentData,parentDataProperty,rootData}))){
vErrors = vErrors === null ? validate223.errors : vErrors.concat(validate223.errors);
errors = vErrors.length;
}
}
else {
const err2 = {instancePath,schemaPath:"#/discriminator",keyword:"discriminator",params:{error: "mapping", tag: "api", tagValue: tag0},message:"value of tag \"api\" must be in oneOf",schema:schema65.discriminator,parentSchema:schema65,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
else {
const err3 = {instancePath,schemaPath:"#/discriminator",keyword:"discriminator",params:{error: "tag", tag: "api", tagValue: tag0},message:"tag \"api\" must be string",schema:schema65.discriminator,parentSchema:schema65,data};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
else {
const err4 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema65.type,parentSchema:schema65,data};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
validate217.errors = vErrors;
return errors === 0;
}

const schema68 = {"type":"object","required":["api"],"properties":{"api":{"enum":["vault","env","file"]}},"discriminator":{"propertyName":"api"},"oneOf":[{"$ref":"#/definitions/VaultRoute"},{"$ref":"#/definitions/EnvRoute"},{"$ref":"#/definitions/FileRoute"}]};
const schema69 = {"type":"object","required":["api","url"],"additionalProperties":false,"properties":{"api":{"const":"vault"},"url":{"$ref":"#/definitions/Setting"},"namespace":{"type":"string"},"token":{"$ref":"#/definitions/Setting"},"approle":{"type":"object","required":["role_id","secret_id"],"additionalProperties":false,"properties":{"role_id":{"$ref":"#/definitions/Setting"},"secret_id":{"$ref":"#/definitions/Setting"},"mount":{"type":"string"}}}}};

function validate229(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.api === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "api"},message:"must have required property '"+"api"+"'",schema:schema69.required,parentSchema:schema69,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.url === undefined){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "url"},message:"must have required property '"+"url"+"'",schema:schema69.required,parentSchema:schema69,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
for(const key0 in data){
if(!(((((key0 === "api") || (key0 === "url")) || (key0 === "namespace")) || (key0 === "token")) || (key0 === "approle"))){
const err2 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties",schema:false,parentSchema:schema69,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.api !== undefined){
let data0 = data.api;
if("vault" !== data0){
const err3 = {instancePath:instancePath+"/api",schemaPath:"#/properties/api/const",keyword:"const",params:{allowedValue: "vault"},message:"must be equal to constant",schema:"vault",parentSchema:schema69.properties.api,data:data0};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data.url !== undefined){
if(!(validate211(data.url, {instancePath:instancePath+"/url",parentData:data,parentDataProperty:"url",rootData}))){
vErrors = vErrors === null ? validate211.errors : vErrors.concat(validate211.errors);
errors = vErrors.length;
}
}
if(data.namespace !== undefined){
let data2 = data.namespace;
if(typeof data2 !== "string"){
const err4 = {instancePath:instancePath+"/namespace",schemaPath:"#/properties/namespace/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema69.properties.namespace.type,parentSchema:schema69.properties.namespace,data:data2};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data.token !== undefined){
if(!(validate211(data.token, {instancePath:instancePath+"/token",parentData:data,parentDataProperty:"token",rootData}))){
vErrors = vErrors === null ? validate211.errors : vErrors.concat(validate211.errors);
errors = vErrors.length;
}
}
if(data.approle !== undefined){
let data4 = data.approle;
if(data4 && typeof data4 == "object" && !Array.isArray(data4)){
if(data4.role_id === undefined){
const err5 = {instancePath:instancePath+"/approle",schemaPath:"#/properties/approle/required",keyword:"required",params:{missingProperty: "role_id"},message:"must have required property '"+"role_id"+"'",schema:schema69.properties.approle.required,parentSchema:schema69.properties.approle,data:data4};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if(data4.secret_id === undefined){
const err6 = {instancePath:instancePath+"/approle",schemaPath:"#/properties/approle/required",keyword:"required",params:{missingProperty: "secret_id"},message:"must have required property '"+"secret_id"+"'",schema:schema69.properties.approle.required,parentSchema:schema69.properties.approle,data:data4};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
for(const key1 in data4){
if(!(((key1 === "role_id") || (key1 === "secret_id")) || (key1 === "mount"))){
const err7 = {instancePath:instancePath+"/approle",schemaPath:"#/properties/approle/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties",schema:false,parentSchema:schema69.properties.approle,data:data4};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data4.role_id !== undefined){
if(!(validate211(data4.role_id, {instancePath:instancePath+"/approle/role_id",parentData:data4,parentDataProperty:"role_id",rootData}))){
vErrors = vErrors === null ? validate211.errors : vErrors.concat(validate211.errors);
errors = vErrors.length;
}
}
if(data4.secret_id !== undefined){
if(!(validate211(data4.secret_id, {instancePath:instancePath+"/approle/secret_id",parentData:data4,parentDataProperty:"secret_id",rootData}))){
vErrors = vErrors === null ? validate211.errors : vErrors.concat(validate211.errors);
errors = vErrors.length;
}
}
if(data4.mount !== undefined){
let data7 = data4.mount;
if(typeof data7 !== "string"){
const err8 = {instancePath:instancePath+"/approle/mount",schemaPath:"#/properties/approle/properties/mount/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema69.properties.approle.properties.mount.type,parentSchema:schema69.properties.approle.properties.mount,data:data7};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
}
else {
const err9 = {instancePath:instancePath+"/approle",schemaPath:"#/properties/approle/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema69.properties.approle.type,parentSchema:schema69.properties.approle,data:data4};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
}
else {
const err10 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema69.type,parentSchema:schema69,data};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
validate229.errors = vErrors;
return errors === 0;
}

const schema70 = {"type":"object","required":["api","secrets"],"additionalProperties":false,"properties":{"api":{"const":"env"},"secrets":{"type":"object","additionalProperties":{"type":"object","additionalProperties":{"type":"string"}}}}};

function validate234(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.api === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "api"},message:"must have required property '"+"api"+"'",schema:schema70.required,parentSchema:schema70,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.secrets === undefined){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "secrets"},message:"must have required property '"+"secrets"+"'",schema:schema70.required,parentSchema:schema70,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
for(const key0 in data){
if(!((key0 === "api") || (key0 === "secrets"))){
const err2 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties",schema:false,parentSchema:schema70,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.api !== undefined){
let data0 = data.api;
if("env" !== data0){
const err3 = {instancePath:instancePath+"/api",schemaPath:"#/properties/api/const",keyword:"const",params:{allowedValue: "env"},message:"must be equal to constant",schema:"env",parentSchema:schema70.properties.api,data:data0};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data.secrets !== undefined){
let data1 = data.secrets;
if(data1 && typeof data1 == "object" && !Array.isArray(data1)){
for(const key1 in data1){
let data2 = data1[key1];
if(data2 && typeof data2 == "object" && !Array.isArray(data2)){
for(const key2 in data2){
let data3 = data2[key2];
if(typeof data3 !== "string"){
const err4 = {instancePath:instancePath+"/secrets/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/secrets/additionalProperties/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema70.properties.secrets.additionalProperties.additionalProperties.type,parentSchema:schema70.properties.secrets.additionalProperties.additionalProperties,data:data3};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
}
else {
const err5 = {instancePath:instancePath+"/secrets/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/secrets/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema70.properties.secrets.additionalProperties.type,parentSchema:schema70.properties.secrets.additionalProperties,data:data2};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
}
else {
const err6 = {instancePath:instancePath+"/secrets",schemaPath:"#/properties/secrets/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema70.properties.secrets.type,parentSchema:schema70.properties.secrets,data:data1};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
}
else {
const err7 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema70.type,parentSchema:schema70,data};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
validate234.errors = vErrors;
return errors === 0;
}

const schema71 = {"type":"object","required":["api","root"],"additionalProperties":false,"properties":{"api":{"const":"file"},"root":{"type":"string"}}};

function validate235(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.api === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "api"},message:"must have required property '"+"api"+"'",schema:schema71.required,parentSchema:schema71,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.root === undefined){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "root"},message:"must have required property '"+"root"+"'",schema:schema71.required,parentSchema:schema71,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
for(const key0 in data){
if(!((key0 === "api") || (key0 === "root"))){
const err2 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties",schema:false,parentSchema:schema71,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.api !== undefined){
let data0 = data.api;
if("file" !== data0){
const err3 = {instancePath:instancePath+"/api",schemaPath:"#/properties/api/const",keyword:"const",params:{allowedValue: "file"},message:"must be equal to constant",schema:"file",parentSchema:schema71.properties.api,data:data0};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data.root !== undefined){
let data1 = data.root;
if(typeof data1 !== "string"){
const err4 = {instancePath:instancePath+"/root",schemaPath:"#/properties/root/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema71.properties.root.type,parentSchema:schema71.properties.root,data:data1};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
}
else {
const err5 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema71.type,parentSchema:schema71,data};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
validate235.errors = vErrors;
return errors === 0;
}


function validate228(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.api === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "api"},message:"must have required property '"+"api"+"'",schema:schema68.required,parentSchema:schema68,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.api !== undefined){
let data0 = data.api;
if(!(((data0 === "vault") || (data0 === "env")) || (data0 === "file"))){
const err1 = {instancePath:instancePath+"/api",schemaPath:"#/properties/api/enum",keyword:"enum",params:{allowedValues: schema68.properties.api.enum},message:"must be equal to one of the allowed values",schema:schema68.properties.api.enum,parentSchema:schema68.properties.api,data:data0};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
const tag0 = data.api;
if(typeof tag0 == "string"){
if(tag0 === "vault"){
if(!(validate229(data, {instancePath,parentData,parentDataProperty,rootData}))){
vErrors = vErrors === null ? validate229.errors : vErrors.concat(validate229.errors);
errors = vErrors.length;
}
}
else if(tag0 === "env"){
if(!(validate234(data, {instancePath,parentData,parentDataProperty,rootData}))){
vErrors = vErrors === null ? validate234.errors : vErrors.concat(validate234.errors);
errors = vErrors.length;
}
}
else if(tag0 === "file"){
if(!(validate235(data, {instancePath,parentData,parentDataProperty,rootData}))){
vErrors = vErrors === null ? validate235.errors : vErrors.concat(validate235.errors);
errors = vErrors.length;
}
}
else {
const err2 = {instancePath,schemaPath:"#/discriminator",keyword:"discriminator",params:{error: "mapping", tag: "api", tagValue: tag0},message:"value of tag \"api\" must be in oneOf",schema:schema68.discriminator,parentSchema:schema68,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
else {
const err3 = {instancePath,schemaPath:"#/discriminator",keyword:"discriminator",params:{error: "tag", tag: "api", tagValue: tag0},message:"tag \"api\" must be string",schema:schema68.discriminator,parentSchema:schema68,data};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
else {
const err4 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema68.type,parentSchema:schema68,data};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
validate228.errors = vErrors;
return errors === 0;
}

const schema72 = {"type":"object","additionalProperties":false,"properties":{"api":{"const":"issue-core"},"url":{"$ref":"#/definitions/Setting"},"key":{"$ref":"#/definitions/Setting"},"labels":{"$ref":"blueprint.schema.json#/definitions/Names"},"assignee":{"type":"string"},"attempts":{"type":"integer","minimum":1,"maximum":100},"interval":{"$ref":"blueprint.schema.json#/definitions/Duration"}}};
const schema12 = {"type":"array","maxItems":1000,"items":{"type":"string","minLength":1}};

function validate243(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(Array.isArray(data)){
if(data.length > 1000){
const err0 = {instancePath,schemaPath:"#/maxItems",keyword:"maxItems",params:{limit: 1000},message:"must NOT have more than 1000 items",schema:1000,parentSchema:schema12,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
const len0 = data.length;
for(let i0=0; i0<len0; i0++){
let data0 = data[i0];
if(typeof data0 === "string"){
if(data0.length < 1){
const err1 = {instancePath:instancePath+"/" + i0,schemaPath:"#/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.items,data:data0};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
else {
const err2 = {instancePath:instancePath+"/" + i0,schemaPath:"#/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.items.type,parentSchema:schema12.items,data:data0};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
}
else {
const err3 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema12.type,parentSchema:schema12,data};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
validate243.errors = vErrors;
return errors === 0;
}


function validate240(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!(((((((key0 === "api") || (key0 === "url")) || (key0 === "key")) || (key0 === "labels")) || (key0 === "assignee")) || (key0 === "attempts")) || (key0 === "interval"))){
const err0 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties",schema:false,parentSchema:schema72,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
if(data.api !== undefined){
let data0 = data.api;
if("issue-core" !== data0){
const err1 = {instancePath:instancePath+"/api",schemaPath:"#/properties/api/const",keyword:"const",params:{allowedValue: "issue-core"},message:"must be equal to constant",schema:"issue-core",parentSchema:schema72.properties.api,data:data0};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.url !== undefined){
if(!(validate211(data.url, {instancePath:instancePath+"/url",parentData:data,parentDataProperty:"url",rootData}))){
vErrors = vErrors === null ? validate211.errors : vErrors.concat(validate211.errors);
errors = vErrors.length;
}
}
if(data.key !== undefined){
if(!(validate211(data.key, {instancePath:instancePath+"/key",parentData:data,parentDataProperty:"key",rootData}))){
vErrors = vErrors === null ? validate211.errors : vErrors.concat(validate211.errors);
errors = vErrors.length;
}
}
if(data.labels !== undefined){
if(!(validate243(data.labels, {instancePath:instancePath+"/labels",parentData:data,parentDataProperty:"labels",rootData}))){
vErrors = vErrors === null ? validate243.errors : vErrors.concat(validate243.errors);
errors = vErrors.length;
}
}
if(data.assignee !== undefined){
let data4 = data.assignee;
if(typeof data4 !== "string"){
const err2 = {instancePath:instancePath+"/assignee",schemaPath:"#/properties/assignee/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema72.properties.assignee.type,parentSchema:schema72.properties.assignee,data:data4};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.attempts !== undefined){
let data5 = data.attempts;
if(!(((typeof data5 == "number") && (!(data5 % 1) && !isNaN(data5))) && (isFinite(data5)))){
const err3 = {instancePath:instancePath+"/attempts",schemaPath:"#/properties/attempts/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema72.properties.attempts.type,parentSchema:schema72.properties.attempts,data:data5};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
if((typeof data5 == "number") && (isFinite(data5))){
if(data5 > 100 || isNaN(data5)){
const err4 = {instancePath:instancePath+"/attempts",schemaPath:"#/properties/attempts/maximum",keyword:"maximum",params:{comparison: "<=", limit: 100},message:"must be <= 100",schema:100,parentSchema:schema72.properties.attempts,data:data5};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if(data5 < 1 || isNaN(data5)){
const err5 = {instancePath:instancePath+"/attempts",schemaPath:"#/properties/attempts/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema72.properties.attempts,data:data5};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
}
if(data.interval !== undefined){
if(!(validate214(data.interval, {instancePath:instancePath+"/interval",parentData:data,parentDataProperty:"interval",rootData}))){
vErrors = vErrors === null ? validate214.errors : vErrors.concat(validate214.errors);
errors = vErrors.length;
}
}
}
else {
const err6 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema72.type,parentSchema:schema72,data};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
validate240.errors = vErrors;
return errors === 0;
}

const schema74 = {"type":"object","additionalProperties":false,"properties":{"name":{"type":"string","pattern":"^[^<>\\n]+$","patternErrorMessage":"a name on one line, without < or >"},"email":{"type":"string","pattern":"^[^<>\\s]+$","patternErrorMessage":"an e-mail address"},"sign":{"type":"object","required":["format","key"],"additionalProperties":false,"properties":{"format":{"enum":["ssh","openpgp"]},"key":{"type":"string","minLength":1}}}}};
const pattern11 = new RegExp("^[^<>\\n]+$", "u");
const pattern12 = new RegExp("^[^<>\\s]+$", "u");

function validate249(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!(((key0 === "name") || (key0 === "email")) || (key0 === "sign"))){
const err0 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties",schema:false,parentSchema:schema74,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
if(data.name !== undefined){
let data0 = data.name;
if(typeof data0 === "string"){
if(!pattern11.test(data0)){
const err1 = {instancePath:instancePath+"/name",schemaPath:"#/properties/name/pattern",keyword:"pattern",params:{pattern: "^[^<>\\n]+$"},message:"must match pattern \""+"^[^<>\\n]+$"+"\"",schema:"^[^<>\\n]+$",parentSchema:schema74.properties.name,data:data0};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
else {
const err2 = {instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema74.properties.name.type,parentSchema:schema74.properties.name,data:data0};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.email !== undefined){
let data1 = data.email;
if(typeof data1 === "string"){
if(!pattern12.test(data1)){
const err3 = {instancePath:instancePath+"/email",schemaPath:"#/properties/email/pattern",keyword:"pattern",params:{pattern: "^[^<>\\s]+$"},message:"must match pattern \""+"^[^<>\\s]+$"+"\"",schema:"^[^<>\\s]+$",parentSchema:schema74.properties.email,data:data1};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
else {
const err4 = {instancePath:instancePath+"/email",schemaPath:"#/properties/email/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema74.properties.email.type,parentSchema:schema74.properties.email,data:data1};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data.sign !== undefined){
let data2 = data.sign;
if(data2 && typeof data2 == "object" && !Array.isArray(data2)){
if(data2.format === undefined){
const err5 = {instancePath:instancePath+"/sign",schemaPath:"#/properties/sign/required",keyword:"required",params:{missingProperty: "format"},message:"must have required property '"+"format"+"'",schema:schema74.properties.sign.required,parentSchema:schema74.properties.sign,data:data2};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if(data2.key === undefined){
const err6 = {instancePath:instancePath+"/sign",schemaPath:"#/properties/sign/required",keyword:"required",params:{missingProperty: "key"},message:"must have required property '"+"key"+"'",schema:schema74.properties.sign.required,parentSchema:schema74.properties.sign,data:data2};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
for(const key1 in data2){
if(!((key1 === "format") || (key1 === "key"))){
const err7 = {instancePath:instancePath+"/sign",schemaPath:"#/properties/sign/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties",schema:false,parentSchema:schema74.properties.sign,data:data2};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data2.format !== undefined){
let data3 = data2.format;
if(!((data3 === "ssh") || (data3 === "openpgp"))){
const err8 = {instancePath:instancePath+"/sign/format",schemaPath:"#/properties/sign/properties/format/enum",keyword:"enum",params:{allowedValues: schema74.properties.sign.properties.format.enum},message:"must be equal to one of the allowed values",schema:schema74.properties.sign.properties.format.enum,parentSchema:schema74.properties.sign.properties.format,data:data3};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
if(data2.key !== undefined){
let data4 = data2.key;
if(typeof data4 === "string"){
if(data4.length < 1){
const err9 = {instancePath:instancePath+"/sign/key",schemaPath:"#/properties/sign/properties/key/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema74.properties.sign.properties.key,data:data4};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
else {
const err10 = {instancePath:instancePath+"/sign/key",schemaPath:"#/properties/sign/properties/key/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema74.properties.sign.properties.key.type,parentSchema:schema74.properties.sign.properties.key,data:data4};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
}
else {
const err11 = {instancePath:instancePath+"/sign",schemaPath:"#/properties/sign/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema74.properties.sign.type,parentSchema:schema74.properties.sign,data:data2};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
}
else {
const err12 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema74.type,parentSchema:schema74,data};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
validate249.errors = vErrors;
return errors === 0;
}

const schema75 = {"type":"object","additionalProperties":false,"properties":{"folder":{"type":"string","minLength":1},"node":{"type":"string","minLength":1},"servers":{"type":"object","propertyNames":{"$ref":"blueprint.schema.json#/definitions/Identifier"},"additionalProperties":{"type":"object","required":["url","provides"],"additionalProperties":false,"properties":{"url":{"$ref":"#/definitions/Setting"},"token":{"$ref":"#/definitions/Setting"},"provides":{"type":"array","minItems":1,"items":{"enum":["shared_memory","messaging","coordination"]}}}}}}};
const schema14 = {"type":"string","pattern":"^[A-Za-z][A-Za-z0-9_]{0,63}$","patternErrorMessage":"an identifier: a letter, then letters, digits and underscores"};
const pattern3 = new RegExp("^[A-Za-z][A-Za-z0-9_]{0,63}$", "u");

function validate252(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(typeof data === "string"){
if(!pattern3.test(data)){
const err0 = {instancePath,schemaPath:"#/pattern",keyword:"pattern",params:{pattern: "^[A-Za-z][A-Za-z0-9_]{0,63}$"},message:"must match pattern \""+"^[A-Za-z][A-Za-z0-9_]{0,63}$"+"\"",schema:"^[A-Za-z][A-Za-z0-9_]{0,63}$",parentSchema:schema14,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
else {
const err1 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema14.type,parentSchema:schema14,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
validate252.errors = vErrors;
return errors === 0;
}


function validate251(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!(((key0 === "folder") || (key0 === "node")) || (key0 === "servers"))){
const err0 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties",schema:false,parentSchema:schema75,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
if(data.folder !== undefined){
let data0 = data.folder;
if(typeof data0 === "string"){
if(data0.length < 1){
const err1 = {instancePath:instancePath+"/folder",schemaPath:"#/properties/folder/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema75.properties.folder,data:data0};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
else {
const err2 = {instancePath:instancePath+"/folder",schemaPath:"#/properties/folder/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema75.properties.folder.type,parentSchema:schema75.properties.folder,data:data0};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.node !== undefined){
let data1 = data.node;
if(typeof data1 === "string"){
if(data1.length < 1){
const err3 = {instancePath:instancePath+"/node",schemaPath:"#/properties/node/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema75.properties.node,data:data1};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
else {
const err4 = {instancePath:instancePath+"/node",schemaPath:"#/properties/node/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema75.properties.node.type,parentSchema:schema75.properties.node,data:data1};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data.servers !== undefined){
let data2 = data.servers;
if(data2 && typeof data2 == "object" && !Array.isArray(data2)){
for(const key1 in data2){
const _errs8 = errors;
if(!(validate252(key1, {instancePath:instancePath+"/servers",parentData:data2,parentDataProperty:"servers",rootData}))){
vErrors = vErrors === null ? validate252.errors : vErrors.concat(validate252.errors);
errors = vErrors.length;
}
var valid1 = _errs8 === errors;
if(!valid1){
const err5 = {instancePath:instancePath+"/servers",schemaPath:"#/properties/servers/propertyNames",keyword:"propertyNames",params:{propertyName: key1},message:"property name must be valid",schema:schema75.properties.servers.propertyNames,parentSchema:schema75.properties.servers,data:data2};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
for(const key2 in data2){
let data3 = data2[key2];
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
if(data3.url === undefined){
const err6 = {instancePath:instancePath+"/servers/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/servers/additionalProperties/required",keyword:"required",params:{missingProperty: "url"},message:"must have required property '"+"url"+"'",schema:schema75.properties.servers.additionalProperties.required,parentSchema:schema75.properties.servers.additionalProperties,data:data3};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
if(data3.provides === undefined){
const err7 = {instancePath:instancePath+"/servers/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/servers/additionalProperties/required",keyword:"required",params:{missingProperty: "provides"},message:"must have required property '"+"provides"+"'",schema:schema75.properties.servers.additionalProperties.required,parentSchema:schema75.properties.servers.additionalProperties,data:data3};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
for(const key3 in data3){
if(!(((key3 === "url") || (key3 === "token")) || (key3 === "provides"))){
const err8 = {instancePath:instancePath+"/servers/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/servers/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key3},message:"must NOT have additional properties",schema:false,parentSchema:schema75.properties.servers.additionalProperties,data:data3};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
if(data3.url !== undefined){
if(!(validate211(data3.url, {instancePath:instancePath+"/servers/" + key2.replace(/~/g, "~0").replace(/\//g, "~1")+"/url",parentData:data3,parentDataProperty:"url",rootData}))){
vErrors = vErrors === null ? validate211.errors : vErrors.concat(validate211.errors);
errors = vErrors.length;
}
}
if(data3.token !== undefined){
if(!(validate211(data3.token, {instancePath:instancePath+"/servers/" + key2.replace(/~/g, "~0").replace(/\//g, "~1")+"/token",parentData:data3,parentDataProperty:"token",rootData}))){
vErrors = vErrors === null ? validate211.errors : vErrors.concat(validate211.errors);
errors = vErrors.length;
}
}
if(data3.provides !== undefined){
let data6 = data3.provides;
if(Array.isArray(data6)){
if(data6.length < 1){
const err9 = {instancePath:instancePath+"/servers/" + key2.replace(/~/g, "~0").replace(/\//g, "~1")+"/provides",schemaPath:"#/properties/servers/additionalProperties/properties/provides/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema75.properties.servers.additionalProperties.properties.provides,data:data6};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
const len0 = data6.length;
for(let i0=0; i0<len0; i0++){
let data7 = data6[i0];
if(!(((data7 === "shared_memory") || (data7 === "messaging")) || (data7 === "coordination"))){
const err10 = {instancePath:instancePath+"/servers/" + key2.replace(/~/g, "~0").replace(/\//g, "~1")+"/provides/" + i0,schemaPath:"#/properties/servers/additionalProperties/properties/provides/items/enum",keyword:"enum",params:{allowedValues: schema75.properties.servers.additionalProperties.properties.provides.items.enum},message:"must be equal to one of the allowed values",schema:schema75.properties.servers.additionalProperties.properties.provides.items.enum,parentSchema:schema75.properties.servers.additionalProperties.properties.provides.items,data:data7};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
}
else {
const err11 = {instancePath:instancePath+"/servers/" + key2.replace(/~/g, "~0").replace(/\//g, "~1")+"/provides",schemaPath:"#/properties/servers/additionalProperties/properties/provides/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema75.properties.servers.additionalProperties.properties.provides.type,parentSchema:schema75.properties.servers.additionalProperties.properties.provides,data:data6};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
}
else {
const err12 = {instancePath:instancePath+"/servers/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/servers/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema75.properties.servers.additionalProperties.type,parentSchema:schema75.properties.servers.additionalProperties,data:data3};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
}
else {
const err13 = {instancePath:instancePath+"/servers",schemaPath:"#/properties/servers/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema75.properties.servers.type,parentSchema:schema75.properties.servers,data:data2};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
}
else {
const err14 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema75.type,parentSchema:schema75,data};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
validate251.errors = vErrors;
return errors === 0;
}

const schema77 = {"type":"object","required":["repo"],"additionalProperties":false,"properties":{"repo":{"type":"string","minLength":1},"branch":{"$ref":"blueprint.schema.json#/definitions/BranchName"},"aliases":{"$ref":"blueprint.schema.json#/definitions/Names"},"lane":{"$ref":"blueprint.schema.json#/definitions/Id"},"trigger":{"enum":["schedule","queue"]},"plan_approval":{"type":"object","required":["owners"],"additionalProperties":false,"properties":{"owners":{"type":"array","minItems":1,"items":{"type":"string","minLength":1}},"pilot":{"type":"integer","minimum":1}}},"remotes":{"type":"object","additionalProperties":{"$ref":"#/definitions/RemoteSettings"}},"allow":{"$ref":"#/definitions/Ceiling"}}};
const schema60 = {"type":"string","maxLength":200,"pattern":"^(?![-./])(?!.*(\\.\\.|//|/\\.|@\\{|\\.lock(/|$)|[./]$))[^\\x00-\\x20\\x7f~^:?*\\[\\\\]+$","patternErrorMessage":"a git branch name"};
const pattern8 = new RegExp("^(?![-./])(?!.*(\\.\\.|//|/\\.|@\\{|\\.lock(/|$)|[./]$))[^\\x00-\\x20\\x7f~^:?*\\[\\\\]+$", "u");

function validate259(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(typeof data === "string"){
if(data.length > 200){
const err0 = {instancePath,schemaPath:"#/maxLength",keyword:"maxLength",params:{limit: 200},message:"must NOT have more than 200 characters",schema:200,parentSchema:schema60,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(!pattern8.test(data)){
const err1 = {instancePath,schemaPath:"#/pattern",keyword:"pattern",params:{pattern: "^(?![-./])(?!.*(\\.\\.|//|/\\.|@\\{|\\.lock(/|$)|[./]$))[^\\x00-\\x20\\x7f~^:?*\\[\\\\]+$"},message:"must match pattern \""+"^(?![-./])(?!.*(\\.\\.|//|/\\.|@\\{|\\.lock(/|$)|[./]$))[^\\x00-\\x20\\x7f~^:?*\\[\\\\]+$"+"\"",schema:"^(?![-./])(?!.*(\\.\\.|//|/\\.|@\\{|\\.lock(/|$)|[./]$))[^\\x00-\\x20\\x7f~^:?*\\[\\\\]+$",parentSchema:schema60,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
else {
const err2 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema60.type,parentSchema:schema60,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
validate259.errors = vErrors;
return errors === 0;
}

const schema79 = {"type":"object","required":["url"],"additionalProperties":false,"properties":{"url":{"$ref":"#/definitions/Setting"},"token":{"$ref":"#/definitions/Setting"},"username":{"type":"string"},"forge":{"type":"object","required":["api","url","repo"],"additionalProperties":false,"properties":{"api":{"enum":["gitea","github"]},"url":{"$ref":"#/definitions/Setting"},"repo":{"type":"string","pattern":"^[\\w.-]+/[\\w.-]+$","patternErrorMessage":"owner/name"}}}}};
const pattern16 = new RegExp("^[\\w.-]+/[\\w.-]+$", "u");

function validate263(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.url === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "url"},message:"must have required property '"+"url"+"'",schema:schema79.required,parentSchema:schema79,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
for(const key0 in data){
if(!((((key0 === "url") || (key0 === "token")) || (key0 === "username")) || (key0 === "forge"))){
const err1 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties",schema:false,parentSchema:schema79,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.url !== undefined){
if(!(validate211(data.url, {instancePath:instancePath+"/url",parentData:data,parentDataProperty:"url",rootData}))){
vErrors = vErrors === null ? validate211.errors : vErrors.concat(validate211.errors);
errors = vErrors.length;
}
}
if(data.token !== undefined){
if(!(validate211(data.token, {instancePath:instancePath+"/token",parentData:data,parentDataProperty:"token",rootData}))){
vErrors = vErrors === null ? validate211.errors : vErrors.concat(validate211.errors);
errors = vErrors.length;
}
}
if(data.username !== undefined){
let data2 = data.username;
if(typeof data2 !== "string"){
const err2 = {instancePath:instancePath+"/username",schemaPath:"#/properties/username/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema79.properties.username.type,parentSchema:schema79.properties.username,data:data2};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.forge !== undefined){
let data3 = data.forge;
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
if(data3.api === undefined){
const err3 = {instancePath:instancePath+"/forge",schemaPath:"#/properties/forge/required",keyword:"required",params:{missingProperty: "api"},message:"must have required property '"+"api"+"'",schema:schema79.properties.forge.required,parentSchema:schema79.properties.forge,data:data3};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
if(data3.url === undefined){
const err4 = {instancePath:instancePath+"/forge",schemaPath:"#/properties/forge/required",keyword:"required",params:{missingProperty: "url"},message:"must have required property '"+"url"+"'",schema:schema79.properties.forge.required,parentSchema:schema79.properties.forge,data:data3};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if(data3.repo === undefined){
const err5 = {instancePath:instancePath+"/forge",schemaPath:"#/properties/forge/required",keyword:"required",params:{missingProperty: "repo"},message:"must have required property '"+"repo"+"'",schema:schema79.properties.forge.required,parentSchema:schema79.properties.forge,data:data3};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
for(const key1 in data3){
if(!(((key1 === "api") || (key1 === "url")) || (key1 === "repo"))){
const err6 = {instancePath:instancePath+"/forge",schemaPath:"#/properties/forge/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties",schema:false,parentSchema:schema79.properties.forge,data:data3};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
if(data3.api !== undefined){
let data4 = data3.api;
if(!((data4 === "gitea") || (data4 === "github"))){
const err7 = {instancePath:instancePath+"/forge/api",schemaPath:"#/properties/forge/properties/api/enum",keyword:"enum",params:{allowedValues: schema79.properties.forge.properties.api.enum},message:"must be equal to one of the allowed values",schema:schema79.properties.forge.properties.api.enum,parentSchema:schema79.properties.forge.properties.api,data:data4};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data3.url !== undefined){
if(!(validate211(data3.url, {instancePath:instancePath+"/forge/url",parentData:data3,parentDataProperty:"url",rootData}))){
vErrors = vErrors === null ? validate211.errors : vErrors.concat(validate211.errors);
errors = vErrors.length;
}
}
if(data3.repo !== undefined){
let data6 = data3.repo;
if(typeof data6 === "string"){
if(!pattern16.test(data6)){
const err8 = {instancePath:instancePath+"/forge/repo",schemaPath:"#/properties/forge/properties/repo/pattern",keyword:"pattern",params:{pattern: "^[\\w.-]+/[\\w.-]+$"},message:"must match pattern \""+"^[\\w.-]+/[\\w.-]+$"+"\"",schema:"^[\\w.-]+/[\\w.-]+$",parentSchema:schema79.properties.forge.properties.repo,data:data6};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
else {
const err9 = {instancePath:instancePath+"/forge/repo",schemaPath:"#/properties/forge/properties/repo/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema79.properties.forge.properties.repo.type,parentSchema:schema79.properties.forge.properties.repo,data:data6};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
}
else {
const err10 = {instancePath:instancePath+"/forge",schemaPath:"#/properties/forge/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema79.properties.forge.type,parentSchema:schema79.properties.forge,data:data3};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
}
else {
const err11 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema79.type,parentSchema:schema79,data};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
validate263.errors = vErrors;
return errors === 0;
}

const schema80 = {"type":"object","additionalProperties":false,"properties":{"write":{"$ref":"blueprint.schema.json#/definitions/Globs"},"models":{"$ref":"#/definitions/Grants"},"events":{"$ref":"#/definitions/Grants"},"credentials":{"$ref":"#/definitions/Grants"},"publish":{"$ref":"#/definitions/Grants"},"mail":{"$ref":"blueprint.schema.json#/definitions/HostList"},"fetch":{"$ref":"blueprint.schema.json#/definitions/HostList"},"exec":{"anyOf":[{"type":"boolean"},{"$ref":"blueprint.schema.json#/definitions/Names"}]},"exec_network":{"type":"boolean"},"agents":{"anyOf":[{"type":"boolean"},{"type":"array","items":{"$ref":"#/definitions/HarnessName"}}]},"agent_shell":{"type":"boolean"},"agent_servers":{"$ref":"blueprint.schema.json#/definitions/Names"},"budget":{"type":"object","additionalProperties":false,"properties":{"run":{"$ref":"blueprint.schema.json#/definitions/Budget"},"day":{"type":"object","additionalProperties":false,"properties":{"tokens":{"type":"integer","minimum":1},"cost":{"type":"number","exclusiveMinimum":0}}}}}}};
const schema22 = {"type":"array","maxItems":1000,"items":{"type":"string","minLength":1,"maxLength":500}};

function validate269(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(Array.isArray(data)){
if(data.length > 1000){
const err0 = {instancePath,schemaPath:"#/maxItems",keyword:"maxItems",params:{limit: 1000},message:"must NOT have more than 1000 items",schema:1000,parentSchema:schema22,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
const len0 = data.length;
for(let i0=0; i0<len0; i0++){
let data0 = data[i0];
if(typeof data0 === "string"){
if(data0.length > 500){
const err1 = {instancePath:instancePath+"/" + i0,schemaPath:"#/items/maxLength",keyword:"maxLength",params:{limit: 500},message:"must NOT have more than 500 characters",schema:500,parentSchema:schema22.items,data:data0};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(data0.length < 1){
const err2 = {instancePath:instancePath+"/" + i0,schemaPath:"#/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema22.items,data:data0};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
else {
const err3 = {instancePath:instancePath+"/" + i0,schemaPath:"#/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema22.items.type,parentSchema:schema22.items,data:data0};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
}
else {
const err4 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema22.type,parentSchema:schema22,data};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
validate269.errors = vErrors;
return errors === 0;
}

const schema82 = {"type":"object","additionalProperties":{"$ref":"blueprint.schema.json#/definitions/Globs"}};

function validate271(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!(validate269(data[key0], {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),parentData:data,parentDataProperty:key0,rootData}))){
vErrors = vErrors === null ? validate269.errors : vErrors.concat(validate269.errors);
errors = vErrors.length;
}
}
}
else {
const err0 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema82.type,parentSchema:schema82,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
validate271.errors = vErrors;
return errors === 0;
}

const schema24 = {"type":"array","maxItems":1000,"items":{"type":"string","maxLength":300,"pattern":"^([A-Za-z0-9*._-]+|\\[[0-9a-fA-F:]+\\])(:[0-9]{1,5})?$","patternErrorMessage":"a host such as api.example.org, *.example.org or example.org:8443"}};
const pattern4 = new RegExp("^([A-Za-z0-9*._-]+|\\[[0-9a-fA-F:]+\\])(:[0-9]{1,5})?$", "u");

function validate277(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(Array.isArray(data)){
if(data.length > 1000){
const err0 = {instancePath,schemaPath:"#/maxItems",keyword:"maxItems",params:{limit: 1000},message:"must NOT have more than 1000 items",schema:1000,parentSchema:schema24,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
const len0 = data.length;
for(let i0=0; i0<len0; i0++){
let data0 = data[i0];
if(typeof data0 === "string"){
if(data0.length > 300){
const err1 = {instancePath:instancePath+"/" + i0,schemaPath:"#/items/maxLength",keyword:"maxLength",params:{limit: 300},message:"must NOT have more than 300 characters",schema:300,parentSchema:schema24.items,data:data0};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(!pattern4.test(data0)){
const err2 = {instancePath:instancePath+"/" + i0,schemaPath:"#/items/pattern",keyword:"pattern",params:{pattern: "^([A-Za-z0-9*._-]+|\\[[0-9a-fA-F:]+\\])(:[0-9]{1,5})?$"},message:"must match pattern \""+"^([A-Za-z0-9*._-]+|\\[[0-9a-fA-F:]+\\])(:[0-9]{1,5})?$"+"\"",schema:"^([A-Za-z0-9*._-]+|\\[[0-9a-fA-F:]+\\])(:[0-9]{1,5})?$",parentSchema:schema24.items,data:data0};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
else {
const err3 = {instancePath:instancePath+"/" + i0,schemaPath:"#/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema24.items.type,parentSchema:schema24.items,data:data0};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
}
else {
const err4 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema24.type,parentSchema:schema24,data};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
validate277.errors = vErrors;
return errors === 0;
}

const schema84 = {"enum":["claude","codex","opencode","pi"]};

function validate281(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(!((((data === "claude") || (data === "codex")) || (data === "opencode")) || (data === "pi"))){
const err0 = {instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues: schema84.enum},message:"must be equal to one of the allowed values",schema:schema84.enum,parentSchema:schema84,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
validate281.errors = vErrors;
return errors === 0;
}

const schema28 = {"type":"object","additionalProperties":false,"properties":{"tokens":{"type":"integer","minimum":1},"cost":{"type":"number","exclusiveMinimum":0},"time":{"$ref":"#/definitions/Duration"}}};

function validate28(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(typeof data === "string"){
if(!pattern2.test(data)){
const err0 = {instancePath,schemaPath:"#/pattern",keyword:"pattern",params:{pattern: "^[1-9][0-9]{0,5}(ms|s|m|h|d)$"},message:"must match pattern \""+"^[1-9][0-9]{0,5}(ms|s|m|h|d)$"+"\"",schema:"^[1-9][0-9]{0,5}(ms|s|m|h|d)$",parentSchema:schema11,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
else {
const err1 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema11.type,parentSchema:schema11,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
validate28.errors = vErrors;
return errors === 0;
}


function validate284(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!(((key0 === "tokens") || (key0 === "cost")) || (key0 === "time"))){
const err0 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties",schema:false,parentSchema:schema28,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
if(data.tokens !== undefined){
let data0 = data.tokens;
if(!(((typeof data0 == "number") && (!(data0 % 1) && !isNaN(data0))) && (isFinite(data0)))){
const err1 = {instancePath:instancePath+"/tokens",schemaPath:"#/properties/tokens/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema28.properties.tokens.type,parentSchema:schema28.properties.tokens,data:data0};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if((typeof data0 == "number") && (isFinite(data0))){
if(data0 < 1 || isNaN(data0)){
const err2 = {instancePath:instancePath+"/tokens",schemaPath:"#/properties/tokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema28.properties.tokens,data:data0};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
}
if(data.cost !== undefined){
let data1 = data.cost;
if((typeof data1 == "number") && (isFinite(data1))){
if(data1 <= 0 || isNaN(data1)){
const err3 = {instancePath:instancePath+"/cost",schemaPath:"#/properties/cost/exclusiveMinimum",keyword:"exclusiveMinimum",params:{comparison: ">", limit: 0},message:"must be > 0",schema:0,parentSchema:schema28.properties.cost,data:data1};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
else {
const err4 = {instancePath:instancePath+"/cost",schemaPath:"#/properties/cost/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema28.properties.cost.type,parentSchema:schema28.properties.cost,data:data1};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data.time !== undefined){
if(!(validate28(data.time, {instancePath:instancePath+"/time",parentData:data,parentDataProperty:"time",rootData}))){
vErrors = vErrors === null ? validate28.errors : vErrors.concat(validate28.errors);
errors = vErrors.length;
}
}
}
else {
const err5 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema28.type,parentSchema:schema28,data};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
validate284.errors = vErrors;
return errors === 0;
}


function validate268(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!(func2.call(schema80.properties, key0))){
const err0 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties",schema:false,parentSchema:schema80,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
if(data.write !== undefined){
if(!(validate269(data.write, {instancePath:instancePath+"/write",parentData:data,parentDataProperty:"write",rootData}))){
vErrors = vErrors === null ? validate269.errors : vErrors.concat(validate269.errors);
errors = vErrors.length;
}
}
if(data.models !== undefined){
if(!(validate271(data.models, {instancePath:instancePath+"/models",parentData:data,parentDataProperty:"models",rootData}))){
vErrors = vErrors === null ? validate271.errors : vErrors.concat(validate271.errors);
errors = vErrors.length;
}
}
if(data.events !== undefined){
if(!(validate271(data.events, {instancePath:instancePath+"/events",parentData:data,parentDataProperty:"events",rootData}))){
vErrors = vErrors === null ? validate271.errors : vErrors.concat(validate271.errors);
errors = vErrors.length;
}
}
if(data.credentials !== undefined){
if(!(validate271(data.credentials, {instancePath:instancePath+"/credentials",parentData:data,parentDataProperty:"credentials",rootData}))){
vErrors = vErrors === null ? validate271.errors : vErrors.concat(validate271.errors);
errors = vErrors.length;
}
}
if(data.publish !== undefined){
if(!(validate271(data.publish, {instancePath:instancePath+"/publish",parentData:data,parentDataProperty:"publish",rootData}))){
vErrors = vErrors === null ? validate271.errors : vErrors.concat(validate271.errors);
errors = vErrors.length;
}
}
if(data.mail !== undefined){
if(!(validate277(data.mail, {instancePath:instancePath+"/mail",parentData:data,parentDataProperty:"mail",rootData}))){
vErrors = vErrors === null ? validate277.errors : vErrors.concat(validate277.errors);
errors = vErrors.length;
}
}
if(data.fetch !== undefined){
if(!(validate277(data.fetch, {instancePath:instancePath+"/fetch",parentData:data,parentDataProperty:"fetch",rootData}))){
vErrors = vErrors === null ? validate277.errors : vErrors.concat(validate277.errors);
errors = vErrors.length;
}
}
if(data.exec !== undefined){
let data7 = data.exec;
const _errs10 = errors;
let valid1 = false;
const _errs11 = errors;
if(typeof data7 !== "boolean"){
const err1 = {instancePath:instancePath+"/exec",schemaPath:"#/properties/exec/anyOf/0/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema80.properties.exec.anyOf[0].type,parentSchema:schema80.properties.exec.anyOf[0],data:data7};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
var _valid0 = _errs11 === errors;
valid1 = valid1 || _valid0;
if(!valid1){
const _errs13 = errors;
if(!(validate243(data7, {instancePath:instancePath+"/exec",parentData:data,parentDataProperty:"exec",rootData}))){
vErrors = vErrors === null ? validate243.errors : vErrors.concat(validate243.errors);
errors = vErrors.length;
}
var _valid0 = _errs13 === errors;
valid1 = valid1 || _valid0;
}
if(!valid1){
const err2 = {instancePath:instancePath+"/exec",schemaPath:"#/properties/exec/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf",schema:schema80.properties.exec.anyOf,parentSchema:schema80.properties.exec,data:data7};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
else {
errors = _errs10;
if(vErrors !== null){
if(_errs10){
vErrors.length = _errs10;
}
else {
vErrors = null;
}
}
}
}
if(data.exec_network !== undefined){
let data8 = data.exec_network;
if(typeof data8 !== "boolean"){
const err3 = {instancePath:instancePath+"/exec_network",schemaPath:"#/properties/exec_network/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema80.properties.exec_network.type,parentSchema:schema80.properties.exec_network,data:data8};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data.agents !== undefined){
let data9 = data.agents;
const _errs17 = errors;
let valid2 = false;
const _errs18 = errors;
if(typeof data9 !== "boolean"){
const err4 = {instancePath:instancePath+"/agents",schemaPath:"#/properties/agents/anyOf/0/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema80.properties.agents.anyOf[0].type,parentSchema:schema80.properties.agents.anyOf[0],data:data9};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
var _valid1 = _errs18 === errors;
valid2 = valid2 || _valid1;
if(!valid2){
const _errs20 = errors;
if(Array.isArray(data9)){
const len0 = data9.length;
for(let i0=0; i0<len0; i0++){
if(!(validate281(data9[i0], {instancePath:instancePath+"/agents/" + i0,parentData:data9,parentDataProperty:i0,rootData}))){
vErrors = vErrors === null ? validate281.errors : vErrors.concat(validate281.errors);
errors = vErrors.length;
}
}
}
else {
const err5 = {instancePath:instancePath+"/agents",schemaPath:"#/properties/agents/anyOf/1/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema80.properties.agents.anyOf[1].type,parentSchema:schema80.properties.agents.anyOf[1],data:data9};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
var _valid1 = _errs20 === errors;
valid2 = valid2 || _valid1;
}
if(!valid2){
const err6 = {instancePath:instancePath+"/agents",schemaPath:"#/properties/agents/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf",schema:schema80.properties.agents.anyOf,parentSchema:schema80.properties.agents,data:data9};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
else {
errors = _errs17;
if(vErrors !== null){
if(_errs17){
vErrors.length = _errs17;
}
else {
vErrors = null;
}
}
}
}
if(data.agent_shell !== undefined){
let data11 = data.agent_shell;
if(typeof data11 !== "boolean"){
const err7 = {instancePath:instancePath+"/agent_shell",schemaPath:"#/properties/agent_shell/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema80.properties.agent_shell.type,parentSchema:schema80.properties.agent_shell,data:data11};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data.agent_servers !== undefined){
if(!(validate243(data.agent_servers, {instancePath:instancePath+"/agent_servers",parentData:data,parentDataProperty:"agent_servers",rootData}))){
vErrors = vErrors === null ? validate243.errors : vErrors.concat(validate243.errors);
errors = vErrors.length;
}
}
if(data.budget !== undefined){
let data13 = data.budget;
if(data13 && typeof data13 == "object" && !Array.isArray(data13)){
for(const key1 in data13){
if(!((key1 === "run") || (key1 === "day"))){
const err8 = {instancePath:instancePath+"/budget",schemaPath:"#/properties/budget/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties",schema:false,parentSchema:schema80.properties.budget,data:data13};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
if(data13.run !== undefined){
if(!(validate284(data13.run, {instancePath:instancePath+"/budget/run",parentData:data13,parentDataProperty:"run",rootData}))){
vErrors = vErrors === null ? validate284.errors : vErrors.concat(validate284.errors);
errors = vErrors.length;
}
}
if(data13.day !== undefined){
let data15 = data13.day;
if(data15 && typeof data15 == "object" && !Array.isArray(data15)){
for(const key2 in data15){
if(!((key2 === "tokens") || (key2 === "cost"))){
const err9 = {instancePath:instancePath+"/budget/day",schemaPath:"#/properties/budget/properties/day/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key2},message:"must NOT have additional properties",schema:false,parentSchema:schema80.properties.budget.properties.day,data:data15};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
if(data15.tokens !== undefined){
let data16 = data15.tokens;
if(!(((typeof data16 == "number") && (!(data16 % 1) && !isNaN(data16))) && (isFinite(data16)))){
const err10 = {instancePath:instancePath+"/budget/day/tokens",schemaPath:"#/properties/budget/properties/day/properties/tokens/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema80.properties.budget.properties.day.properties.tokens.type,parentSchema:schema80.properties.budget.properties.day.properties.tokens,data:data16};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
if((typeof data16 == "number") && (isFinite(data16))){
if(data16 < 1 || isNaN(data16)){
const err11 = {instancePath:instancePath+"/budget/day/tokens",schemaPath:"#/properties/budget/properties/day/properties/tokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema80.properties.budget.properties.day.properties.tokens,data:data16};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
}
if(data15.cost !== undefined){
let data17 = data15.cost;
if((typeof data17 == "number") && (isFinite(data17))){
if(data17 <= 0 || isNaN(data17)){
const err12 = {instancePath:instancePath+"/budget/day/cost",schemaPath:"#/properties/budget/properties/day/properties/cost/exclusiveMinimum",keyword:"exclusiveMinimum",params:{comparison: ">", limit: 0},message:"must be > 0",schema:0,parentSchema:schema80.properties.budget.properties.day.properties.cost,data:data17};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
else {
const err13 = {instancePath:instancePath+"/budget/day/cost",schemaPath:"#/properties/budget/properties/day/properties/cost/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema80.properties.budget.properties.day.properties.cost.type,parentSchema:schema80.properties.budget.properties.day.properties.cost,data:data17};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
}
else {
const err14 = {instancePath:instancePath+"/budget/day",schemaPath:"#/properties/budget/properties/day/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema80.properties.budget.properties.day.type,parentSchema:schema80.properties.budget.properties.day,data:data15};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
}
else {
const err15 = {instancePath:instancePath+"/budget",schemaPath:"#/properties/budget/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema80.properties.budget.type,parentSchema:schema80.properties.budget,data:data13};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
}
}
else {
const err16 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema80.type,parentSchema:schema80,data};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
validate268.errors = vErrors;
return errors === 0;
}


function validate258(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.repo === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "repo"},message:"must have required property '"+"repo"+"'",schema:schema77.required,parentSchema:schema77,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
for(const key0 in data){
if(!((((((((key0 === "repo") || (key0 === "branch")) || (key0 === "aliases")) || (key0 === "lane")) || (key0 === "trigger")) || (key0 === "plan_approval")) || (key0 === "remotes")) || (key0 === "allow"))){
const err1 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties",schema:false,parentSchema:schema77,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.repo !== undefined){
let data0 = data.repo;
if(typeof data0 === "string"){
if(data0.length < 1){
const err2 = {instancePath:instancePath+"/repo",schemaPath:"#/properties/repo/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema77.properties.repo,data:data0};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
else {
const err3 = {instancePath:instancePath+"/repo",schemaPath:"#/properties/repo/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema77.properties.repo.type,parentSchema:schema77.properties.repo,data:data0};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data.branch !== undefined){
if(!(validate259(data.branch, {instancePath:instancePath+"/branch",parentData:data,parentDataProperty:"branch",rootData}))){
vErrors = vErrors === null ? validate259.errors : vErrors.concat(validate259.errors);
errors = vErrors.length;
}
}
if(data.aliases !== undefined){
if(!(validate243(data.aliases, {instancePath:instancePath+"/aliases",parentData:data,parentDataProperty:"aliases",rootData}))){
vErrors = vErrors === null ? validate243.errors : vErrors.concat(validate243.errors);
errors = vErrors.length;
}
}
if(data.lane !== undefined){
if(!(validate208(data.lane, {instancePath:instancePath+"/lane",parentData:data,parentDataProperty:"lane",rootData}))){
vErrors = vErrors === null ? validate208.errors : vErrors.concat(validate208.errors);
errors = vErrors.length;
}
}
if(data.trigger !== undefined){
let data4 = data.trigger;
if(!((data4 === "schedule") || (data4 === "queue"))){
const err4 = {instancePath:instancePath+"/trigger",schemaPath:"#/properties/trigger/enum",keyword:"enum",params:{allowedValues: schema77.properties.trigger.enum},message:"must be equal to one of the allowed values",schema:schema77.properties.trigger.enum,parentSchema:schema77.properties.trigger,data:data4};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data.plan_approval !== undefined){
let data5 = data.plan_approval;
if(data5 && typeof data5 == "object" && !Array.isArray(data5)){
if(data5.owners === undefined){
const err5 = {instancePath:instancePath+"/plan_approval",schemaPath:"#/properties/plan_approval/required",keyword:"required",params:{missingProperty: "owners"},message:"must have required property '"+"owners"+"'",schema:schema77.properties.plan_approval.required,parentSchema:schema77.properties.plan_approval,data:data5};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
for(const key1 in data5){
if(!((key1 === "owners") || (key1 === "pilot"))){
const err6 = {instancePath:instancePath+"/plan_approval",schemaPath:"#/properties/plan_approval/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties",schema:false,parentSchema:schema77.properties.plan_approval,data:data5};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
if(data5.owners !== undefined){
let data6 = data5.owners;
if(Array.isArray(data6)){
if(data6.length < 1){
const err7 = {instancePath:instancePath+"/plan_approval/owners",schemaPath:"#/properties/plan_approval/properties/owners/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema77.properties.plan_approval.properties.owners,data:data6};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
const len0 = data6.length;
for(let i0=0; i0<len0; i0++){
let data7 = data6[i0];
if(typeof data7 === "string"){
if(data7.length < 1){
const err8 = {instancePath:instancePath+"/plan_approval/owners/" + i0,schemaPath:"#/properties/plan_approval/properties/owners/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema77.properties.plan_approval.properties.owners.items,data:data7};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
else {
const err9 = {instancePath:instancePath+"/plan_approval/owners/" + i0,schemaPath:"#/properties/plan_approval/properties/owners/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema77.properties.plan_approval.properties.owners.items.type,parentSchema:schema77.properties.plan_approval.properties.owners.items,data:data7};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
}
else {
const err10 = {instancePath:instancePath+"/plan_approval/owners",schemaPath:"#/properties/plan_approval/properties/owners/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema77.properties.plan_approval.properties.owners.type,parentSchema:schema77.properties.plan_approval.properties.owners,data:data6};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
if(data5.pilot !== undefined){
let data8 = data5.pilot;
if(!(((typeof data8 == "number") && (!(data8 % 1) && !isNaN(data8))) && (isFinite(data8)))){
const err11 = {instancePath:instancePath+"/plan_approval/pilot",schemaPath:"#/properties/plan_approval/properties/pilot/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema77.properties.plan_approval.properties.pilot.type,parentSchema:schema77.properties.plan_approval.properties.pilot,data:data8};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
if((typeof data8 == "number") && (isFinite(data8))){
if(data8 < 1 || isNaN(data8)){
const err12 = {instancePath:instancePath+"/plan_approval/pilot",schemaPath:"#/properties/plan_approval/properties/pilot/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema77.properties.plan_approval.properties.pilot,data:data8};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
}
}
else {
const err13 = {instancePath:instancePath+"/plan_approval",schemaPath:"#/properties/plan_approval/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema77.properties.plan_approval.type,parentSchema:schema77.properties.plan_approval,data:data5};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
if(data.remotes !== undefined){
let data9 = data.remotes;
if(data9 && typeof data9 == "object" && !Array.isArray(data9)){
for(const key2 in data9){
if(!(validate263(data9[key2], {instancePath:instancePath+"/remotes/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),parentData:data9,parentDataProperty:key2,rootData}))){
vErrors = vErrors === null ? validate263.errors : vErrors.concat(validate263.errors);
errors = vErrors.length;
}
}
}
else {
const err14 = {instancePath:instancePath+"/remotes",schemaPath:"#/properties/remotes/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema77.properties.remotes.type,parentSchema:schema77.properties.remotes,data:data9};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
if(data.allow !== undefined){
if(!(validate268(data.allow, {instancePath:instancePath+"/allow",parentData:data,parentDataProperty:"allow",rootData}))){
vErrors = vErrors === null ? validate268.errors : vErrors.concat(validate268.errors);
errors = vErrors.length;
}
}
}
else {
const err15 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema77.type,parentSchema:schema77,data};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
validate258.errors = vErrors;
return errors === 0;
}

const pattern13 = new RegExp("^/.", "u");

function validate21(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
/*# sourceURL="profile.schema.json" */;
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.profile === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "profile"},message:"must have required property '"+"profile"+"'",schema:schema6.required,parentSchema:schema6,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.id === undefined){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "id"},message:"must have required property '"+"id"+"'",schema:schema6.required,parentSchema:schema6,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(data.version === undefined){
const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "version"},message:"must have required property '"+"version"+"'",schema:schema6.required,parentSchema:schema6,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if(data.tenants === undefined){
const err3 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "tenants"},message:"must have required property '"+"tenants"+"'",schema:schema6.required,parentSchema:schema6,data};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
for(const key0 in data){
if(!(func2.call(schema6.properties, key0))){
const err4 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties",schema:false,parentSchema:schema6,data};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data.profile !== undefined){
let data0 = data.profile;
if(1 !== data0){
const err5 = {instancePath:instancePath+"/profile",schemaPath:"#/properties/profile/const",keyword:"const",params:{allowedValue: 1},message:"must be equal to constant",schema:1,parentSchema:schema6.properties.profile,data:data0};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data.id !== undefined){
if(!(validate208(data.id, {instancePath:instancePath+"/id",parentData:data,parentDataProperty:"id",rootData}))){
vErrors = vErrors === null ? validate208.errors : vErrors.concat(validate208.errors);
errors = vErrors.length;
}
}
if(data.version !== undefined){
let data2 = data.version;
if(!(((typeof data2 == "number") && (!(data2 % 1) && !isNaN(data2))) && (isFinite(data2)))){
const err6 = {instancePath:instancePath+"/version",schemaPath:"#/properties/version/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema6.properties.version.type,parentSchema:schema6.properties.version,data:data2};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
if((typeof data2 == "number") && (isFinite(data2))){
if(data2 < 0 || isNaN(data2)){
const err7 = {instancePath:instancePath+"/version",schemaPath:"#/properties/version/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema6.properties.version,data:data2};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
}
if(data.accepts !== undefined){
let data3 = data.accepts;
if(Array.isArray(data3)){
const len0 = data3.length;
for(let i0=0; i0<len0; i0++){
let data4 = data3[i0];
if(!(((typeof data4 == "number") && (!(data4 % 1) && !isNaN(data4))) && (isFinite(data4)))){
const err8 = {instancePath:instancePath+"/accepts/" + i0,schemaPath:"#/properties/accepts/items/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema6.properties.accepts.items.type,parentSchema:schema6.properties.accepts.items,data:data4};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
if((typeof data4 == "number") && (isFinite(data4))){
if(data4 < 0 || isNaN(data4)){
const err9 = {instancePath:instancePath+"/accepts/" + i0,schemaPath:"#/properties/accepts/items/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema6.properties.accepts.items,data:data4};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
}
}
else {
const err10 = {instancePath:instancePath+"/accepts",schemaPath:"#/properties/accepts/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema6.properties.accepts.type,parentSchema:schema6.properties.accepts,data:data3};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
if(data.models !== undefined){
let data5 = data.models;
if(data5 && typeof data5 == "object" && !Array.isArray(data5)){
for(const key1 in data5){
if(!(validate210(data5[key1], {instancePath:instancePath+"/models/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),parentData:data5,parentDataProperty:key1,rootData}))){
vErrors = vErrors === null ? validate210.errors : vErrors.concat(validate210.errors);
errors = vErrors.length;
}
}
}
else {
const err11 = {instancePath:instancePath+"/models",schemaPath:"#/properties/models/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema6.properties.models.type,parentSchema:schema6.properties.models,data:data5};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
if(data.events !== undefined){
let data7 = data.events;
if(data7 && typeof data7 == "object" && !Array.isArray(data7)){
for(const key2 in data7){
if(!(validate217(data7[key2], {instancePath:instancePath+"/events/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),parentData:data7,parentDataProperty:key2,rootData}))){
vErrors = vErrors === null ? validate217.errors : vErrors.concat(validate217.errors);
errors = vErrors.length;
}
}
}
else {
const err12 = {instancePath:instancePath+"/events",schemaPath:"#/properties/events/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema6.properties.events.type,parentSchema:schema6.properties.events,data:data7};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
if(data.credentials !== undefined){
let data9 = data.credentials;
if(data9 && typeof data9 == "object" && !Array.isArray(data9)){
for(const key3 in data9){
if(!(validate228(data9[key3], {instancePath:instancePath+"/credentials/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),parentData:data9,parentDataProperty:key3,rootData}))){
vErrors = vErrors === null ? validate228.errors : vErrors.concat(validate228.errors);
errors = vErrors.length;
}
}
}
else {
const err13 = {instancePath:instancePath+"/credentials",schemaPath:"#/properties/credentials/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema6.properties.credentials.type,parentSchema:schema6.properties.credentials,data:data9};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
if(data.alerts !== undefined){
let data11 = data.alerts;
if(data11 && typeof data11 == "object" && !Array.isArray(data11)){
if(data11.route === undefined){
const err14 = {instancePath:instancePath+"/alerts",schemaPath:"#/properties/alerts/required",keyword:"required",params:{missingProperty: "route"},message:"must have required property '"+"route"+"'",schema:schema6.properties.alerts.required,parentSchema:schema6.properties.alerts,data:data11};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
for(const key4 in data11){
if(!(key4 === "route")){
const err15 = {instancePath:instancePath+"/alerts",schemaPath:"#/properties/alerts/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key4},message:"must NOT have additional properties",schema:false,parentSchema:schema6.properties.alerts,data:data11};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
}
if(data11.route !== undefined){
let data12 = data11.route;
if(typeof data12 !== "string"){
const err16 = {instancePath:instancePath+"/alerts/route",schemaPath:"#/properties/alerts/properties/route/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema6.properties.alerts.properties.route.type,parentSchema:schema6.properties.alerts.properties.route,data:data12};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
}
}
else {
const err17 = {instancePath:instancePath+"/alerts",schemaPath:"#/properties/alerts/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema6.properties.alerts.type,parentSchema:schema6.properties.alerts,data:data11};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
}
if(data.intake !== undefined){
if(!(validate240(data.intake, {instancePath:instancePath+"/intake",parentData:data,parentDataProperty:"intake",rootData}))){
vErrors = vErrors === null ? validate240.errors : vErrors.concat(validate240.errors);
errors = vErrors.length;
}
}
if(data.tokens !== undefined){
let data14 = data.tokens;
if(data14 && typeof data14 == "object" && !Array.isArray(data14)){
for(const key5 in data14){
let data15 = data14[key5];
if(data15 && typeof data15 == "object" && !Array.isArray(data15)){
if(data15.token === undefined){
const err18 = {instancePath:instancePath+"/tokens/" + key5.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/tokens/additionalProperties/required",keyword:"required",params:{missingProperty: "token"},message:"must have required property '"+"token"+"'",schema:schema6.properties.tokens.additionalProperties.required,parentSchema:schema6.properties.tokens.additionalProperties,data:data15};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
if(data15.scope === undefined){
const err19 = {instancePath:instancePath+"/tokens/" + key5.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/tokens/additionalProperties/required",keyword:"required",params:{missingProperty: "scope"},message:"must have required property '"+"scope"+"'",schema:schema6.properties.tokens.additionalProperties.required,parentSchema:schema6.properties.tokens.additionalProperties,data:data15};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
for(const key6 in data15){
if(!((key6 === "token") || (key6 === "scope"))){
const err20 = {instancePath:instancePath+"/tokens/" + key5.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/tokens/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key6},message:"must NOT have additional properties",schema:false,parentSchema:schema6.properties.tokens.additionalProperties,data:data15};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
}
if(data15.token !== undefined){
if(!(validate211(data15.token, {instancePath:instancePath+"/tokens/" + key5.replace(/~/g, "~0").replace(/\//g, "~1")+"/token",parentData:data15,parentDataProperty:"token",rootData}))){
vErrors = vErrors === null ? validate211.errors : vErrors.concat(validate211.errors);
errors = vErrors.length;
}
}
if(data15.scope !== undefined){
let data17 = data15.scope;
if(typeof data17 !== "string"){
const err21 = {instancePath:instancePath+"/tokens/" + key5.replace(/~/g, "~0").replace(/\//g, "~1")+"/scope",schemaPath:"#/properties/tokens/additionalProperties/properties/scope/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema6.properties.tokens.additionalProperties.properties.scope.type,parentSchema:schema6.properties.tokens.additionalProperties.properties.scope,data:data17};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
}
}
else {
const err22 = {instancePath:instancePath+"/tokens/" + key5.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/tokens/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema6.properties.tokens.additionalProperties.type,parentSchema:schema6.properties.tokens.additionalProperties,data:data15};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
}
}
else {
const err23 = {instancePath:instancePath+"/tokens",schemaPath:"#/properties/tokens/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema6.properties.tokens.type,parentSchema:schema6.properties.tokens,data:data14};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
}
if(data.retention !== undefined){
if(!(validate214(data.retention, {instancePath:instancePath+"/retention",parentData:data,parentDataProperty:"retention",rootData}))){
vErrors = vErrors === null ? validate214.errors : vErrors.concat(validate214.errors);
errors = vErrors.length;
}
}
if(data.commits !== undefined){
if(!(validate249(data.commits, {instancePath:instancePath+"/commits",parentData:data,parentDataProperty:"commits",rootData}))){
vErrors = vErrors === null ? validate249.errors : vErrors.concat(validate249.errors);
errors = vErrors.length;
}
}
if(data.sandbox !== undefined){
let data20 = data.sandbox;
if(data20 && typeof data20 == "object" && !Array.isArray(data20)){
for(const key7 in data20){
if(!(key7 === "mounts")){
const err24 = {instancePath:instancePath+"/sandbox",schemaPath:"#/properties/sandbox/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key7},message:"must NOT have additional properties",schema:false,parentSchema:schema6.properties.sandbox,data:data20};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
}
if(data20.mounts !== undefined){
let data21 = data20.mounts;
if(Array.isArray(data21)){
const len1 = data21.length;
for(let i1=0; i1<len1; i1++){
let data22 = data21[i1];
if(typeof data22 === "string"){
if(!pattern13.test(data22)){
const err25 = {instancePath:instancePath+"/sandbox/mounts/" + i1,schemaPath:"#/properties/sandbox/properties/mounts/items/pattern",keyword:"pattern",params:{pattern: "^/."},message:"must match pattern \""+"^/."+"\"",schema:"^/.",parentSchema:schema6.properties.sandbox.properties.mounts.items,data:data22};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
}
else {
const err26 = {instancePath:instancePath+"/sandbox/mounts/" + i1,schemaPath:"#/properties/sandbox/properties/mounts/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema6.properties.sandbox.properties.mounts.items.type,parentSchema:schema6.properties.sandbox.properties.mounts.items,data:data22};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
}
}
else {
const err27 = {instancePath:instancePath+"/sandbox/mounts",schemaPath:"#/properties/sandbox/properties/mounts/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema6.properties.sandbox.properties.mounts.type,parentSchema:schema6.properties.sandbox.properties.mounts,data:data21};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
}
}
else {
const err28 = {instancePath:instancePath+"/sandbox",schemaPath:"#/properties/sandbox/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema6.properties.sandbox.type,parentSchema:schema6.properties.sandbox,data:data20};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
}
if(data.harnesses !== undefined){
if(!(validate251(data.harnesses, {instancePath:instancePath+"/harnesses",parentData:data,parentDataProperty:"harnesses",rootData}))){
vErrors = vErrors === null ? validate251.errors : vErrors.concat(validate251.errors);
errors = vErrors.length;
}
}
if(data.recorded !== undefined){
let data24 = data.recorded;
if(typeof data24 !== "string"){
const err29 = {instancePath:instancePath+"/recorded",schemaPath:"#/properties/recorded/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema6.properties.recorded.type,parentSchema:schema6.properties.recorded,data:data24};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
}
if(data.tenants !== undefined){
let data25 = data.tenants;
if(data25 && typeof data25 == "object" && !Array.isArray(data25)){
for(const key8 in data25){
const _errs51 = errors;
if(!(validate208(key8, {instancePath:instancePath+"/tenants",parentData:data25,parentDataProperty:"tenants",rootData}))){
vErrors = vErrors === null ? validate208.errors : vErrors.concat(validate208.errors);
errors = vErrors.length;
}
var valid12 = _errs51 === errors;
if(!valid12){
const err30 = {instancePath:instancePath+"/tenants",schemaPath:"#/properties/tenants/propertyNames",keyword:"propertyNames",params:{propertyName: key8},message:"property name must be valid",schema:schema6.properties.tenants.propertyNames,parentSchema:schema6.properties.tenants,data:data25};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
}
for(const key9 in data25){
if(!(validate258(data25[key9], {instancePath:instancePath+"/tenants/" + key9.replace(/~/g, "~0").replace(/\//g, "~1"),parentData:data25,parentDataProperty:key9,rootData}))){
vErrors = vErrors === null ? validate258.errors : vErrors.concat(validate258.errors);
errors = vErrors.length;
}
}
}
else {
const err31 = {instancePath:instancePath+"/tenants",schemaPath:"#/properties/tenants/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema6.properties.tenants.type,parentSchema:schema6.properties.tenants,data:data25};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
}
}
else {
const err32 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema6.type,parentSchema:schema6,data};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
validate21.errors = vErrors;
return errors === 0;
}
