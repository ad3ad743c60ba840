// Generated from schemas/ by `npm run generate`. Do not edit.
"use strict";
export const validate = validate21;
const schema6 = {"$schema":"http://json-schema.org/draft-07/schema#","$id":"task.schema.json","type":"object","required":["target_repo"],"properties":{"id":{"type":["string","integer"],"minLength":1,"maxLength":200},"target_repo":{"type":"string"},"activity_definition_id":{"type":["string","null"]},"blueprint":{"type":["string","null"]},"harness_profile_ref":{"type":["string","null"]},"slot":{"type":["string","null"]},"title":{"type":["string","null"]},"description":{"type":["string","null"]},"inputs":{"type":"object","additionalProperties":{"tsType":"Json"}}}};

function validate21(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
/*# sourceURL="task.schema.json" */;
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.target_repo === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "target_repo"},message:"must have required property '"+"target_repo"+"'",schema:schema6.required,parentSchema:schema6,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.id !== undefined){
let data0 = data.id;
if((typeof data0 !== "string") && (!(((typeof data0 == "number") && (!(data0 % 1) && !isNaN(data0))) && (isFinite(data0))))){
const err1 = {instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type: schema6.properties.id.type},message:"must be string,integer",schema:schema6.properties.id.type,parentSchema:schema6.properties.id,data:data0};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(typeof data0 === "string"){
if(data0.length > 200){
const err2 = {instancePath:instancePath+"/id",schemaPath:"#/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},message:"must NOT have more than 200 characters",schema:200,parentSchema:schema6.properties.id,data:data0};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if(data0.length < 1){
const err3 = {instancePath:instancePath+"/id",schemaPath:"#/properties/id/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema6.properties.id,data:data0};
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
if(data.target_repo !== undefined){
let data1 = data.target_repo;
if(typeof data1 !== "string"){
const err4 = {instancePath:instancePath+"/target_repo",schemaPath:"#/properties/target_repo/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema6.properties.target_repo.type,parentSchema:schema6.properties.target_repo,data:data1};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data.activity_definition_id !== undefined){
let data2 = data.activity_definition_id;
if((typeof data2 !== "string") && (data2 !== null)){
const err5 = {instancePath:instancePath+"/activity_definition_id",schemaPath:"#/properties/activity_definition_id/type",keyword:"type",params:{type: schema6.properties.activity_definition_id.type},message:"must be string,null",schema:schema6.properties.activity_definition_id.type,parentSchema:schema6.properties.activity_definition_id,data:data2};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data.blueprint !== undefined){
let data3 = data.blueprint;
if((typeof data3 !== "string") && (data3 !== null)){
const err6 = {instancePath:instancePath+"/blueprint",schemaPath:"#/properties/blueprint/type",keyword:"type",params:{type: schema6.properties.blueprint.type},message:"must be string,null",schema:schema6.properties.blueprint.type,parentSchema:schema6.properties.blueprint,data:data3};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
if(data.harness_profile_ref !== undefined){
let data4 = data.harness_profile_ref;
if((typeof data4 !== "string") && (data4 !== null)){
const err7 = {instancePath:instancePath+"/harness_profile_ref",schemaPath:"#/properties/harness_profile_ref/type",keyword:"type",params:{type: schema6.properties.harness_profile_ref.type},message:"must be string,null",schema:schema6.properties.harness_profile_ref.type,parentSchema:schema6.properties.harness_profile_ref,data:data4};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data.slot !== undefined){
let data5 = data.slot;
if((typeof data5 !== "string") && (data5 !== null)){
const err8 = {instancePath:instancePath+"/slot",schemaPath:"#/properties/slot/type",keyword:"type",params:{type: schema6.properties.slot.type},message:"must be string,null",schema:schema6.properties.slot.type,parentSchema:schema6.properties.slot,data:data5};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
if(data.title !== undefined){
let data6 = data.title;
if((typeof data6 !== "string") && (data6 !== null)){
const err9 = {instancePath:instancePath+"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type: schema6.properties.title.type},message:"must be string,null",schema:schema6.properties.title.type,parentSchema:schema6.properties.title,data:data6};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
if(data.description !== undefined){
let data7 = data.description;
if((typeof data7 !== "string") && (data7 !== null)){
const err10 = {instancePath:instancePath+"/description",schemaPath:"#/properties/description/type",keyword:"type",params:{type: schema6.properties.description.type},message:"must be string,null",schema:schema6.properties.description.type,parentSchema:schema6.properties.description,data:data7};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
if(data.inputs !== undefined){
let data8 = data.inputs;
if(data8 && typeof data8 == "object" && !Array.isArray(data8)){
}
else {
const err11 = {instancePath:instancePath+"/inputs",schemaPath:"#/properties/inputs/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema6.properties.inputs.type,parentSchema:schema6.properties.inputs,data:data8};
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
const err12 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema6.type,parentSchema:schema6,data};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
validate21.errors = vErrors;
return errors === 0;
}
