import ts from 'typescript';

/**
 * Facts about a module's exports, one a line: `Report.verdict: string`. A union has a line for each member.
 * Only exported types go by name, so that it makes no difference how a type is written or inferred.
 */
export function describeExports(program: ts.Program, file: string): string[] {
  const checker = program.getTypeChecker();
  const source = program.getSourceFile(file);
  const moduleSymbol = source && checker.getSymbolAtLocation(source);
  if (!moduleSymbol) throw new Error(`${file} is not a module.`);

  const facts = new Set<string>();
  const names = new Map<ts.Type, string>();
  const isOurs = (symbol?: ts.Symbol): boolean =>
    symbol?.declarations?.some((node) => !node.getSourceFile().fileName.includes('node_modules')) ?? false;
  /** A generic type whose arguments are all left open goes by its bare name. */
  function nameOf(type: ts.Type): string | undefined {
    const { target, typeArguments } = type as ts.TypeReference;
    return names.get(typeArguments?.every(({ flags }) => flags & ts.TypeFlags.Unknown) ? target : type);
  }
  const print = (type: ts.Type): string =>
    nameOf(type) ??
    checker
      .typeToString(
        type,
        undefined,
        ts.TypeFormatFlags.NoTruncation | ts.TypeFormatFlags.UseAliasDefinedOutsideCurrentScope,
      )
      .replace(/import\("[^"]*"\)\./g, '');

  function describeUse(path: string, type: ts.Type): void {
    if (nameOf(type)) facts.add(`${path}: ${print(type)}`);
    else describeShape(path, type);
  }

  function describeMember(path: string, symbol: ts.Symbol, isOptional: boolean): void {
    const type = checker.getTypeOfSymbol(symbol);
    facts.add(`${path} is ${isOptional ? 'optional' : 'required'}`);
    // The type as written keeps its name, which adding `undefined` to it would lose.
    const written = (symbol.valueDeclaration as ts.PropertySignature | undefined)?.type;
    if (!isOptional) describeUse(path, type);
    else describeUse(path, written ? checker.getTypeFromTypeNode(written) : checker.getNonNullableType(type));
  }

  /** An object without a name goes by the fields that it requires. */
  function describeChoice(path: string, type: ts.Type): void {
    const isInline = !nameOf(type) && type.flags & ts.TypeFlags.StructuredType && type.getProperties().some(isOurs);
    if (!isInline) return void facts.add(`${path} | ${print(type)}`);
    const required = type.getProperties().filter(({ flags }) => !(flags & ts.SymbolFlags.Optional));
    describeShape(`${path}{${required.map(({ name }) => name).sort()}}`, type);
  }

  function describeShape(path: string, type: ts.Type): void {
    if (type.isUnion() && !(type.flags & ts.TypeFlags.Boolean) && (!type.aliasSymbol || isOurs(type.aliasSymbol))) {
      return type.types.forEach((member) => describeChoice(path, member));
    }
    const [signature] = type.getCallSignatures();
    if (signature && isOurs(type.getSymbol())) {
      signature.parameters.forEach((parameter, index) => {
        const isOptional = checker.isOptionalParameter(parameter.valueDeclaration as ts.ParameterDeclaration);
        describeMember(`${path}(${index})`, parameter, isOptional);
      });
      return describeUse(`${path}()`, signature.getReturnType());
    }
    if (checker.isArrayType(type) || checker.isTupleType(type)) {
      const items = checker.getTypeArguments(type as ts.TypeReference);
      return items.forEach((item, index) => describeUse(`${path}[${checker.isTupleType(type) ? index : ''}]`, item));
    }
    const entry = type.getStringIndexType();
    if (entry) return describeUse(`${path}[key]`, entry);

    // Members from React's and the DOM's types are left out: they change with React, whose version is recorded.
    const all = type.flags & ts.TypeFlags.StructuredType ? type.getProperties() : [];
    const members = all.filter((member) => !member.declarations?.length || isOurs(member));
    for (const member of members) {
      describeMember(`${path}.${member.name}`, member, Boolean(member.flags & ts.SymbolFlags.Optional));
    }
    if (members.length === 0) facts.add(`${path}: ${print(type)}`);
  }

  const exports = checker.getExportsOfModule(moduleSymbol).map((exported) => {
    const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
    const isValue = Boolean(symbol.flags & ts.SymbolFlags.Value);
    const type = isValue ? checker.getTypeOfSymbol(symbol) : checker.getDeclaredTypeOfSymbol(symbol);
    if (!isValue && type.flags & ts.TypeFlags.Object) names.set(type, exported.name);
    return { name: exported.name, type };
  });
  for (const { name, type } of exports) {
    facts.add(`export ${name}`);
    describeShape(name, type);
  }
  return [...facts].sort();
}
