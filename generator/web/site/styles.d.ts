// build.mjs gives these files as text.
declare module "*.shadow.css" {
  const text: string;
  export default text;
}
