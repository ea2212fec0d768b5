import ts from 'typescript';

/** Facts about a module's exports, one a line: `Report.verdict: string`. A union has a line for each member. */
export function describeExports(program: ts.Program, file: string): string[] {
  const checker = program.getTypeChecker();
  const source = program.getSourceFile(file);
  const moduleSymbol = source && checker.getSymbolAtLocation(source);
  if (!moduleSymbol) throw new Error(`${file} is not a module.`);

  const facts = new Set<string>();
  const described = new Set<ts.Symbol | ts.Type>();
  const isOurs = (symbol?: ts.Symbol): boolean =>
    symbol?.declarations?.some((node) => !node.getSourceFile().fileName.includes('node_modules')) ?? false;
  const print = (type: ts.Type): string =>
    checker
      .typeToString(
        type,
        undefined,
        ts.TypeFormatFlags.NoTruncation | ts.TypeFormatFlags.UseAliasDefinedOutsideCurrentScope,
      )
      .replace(/import\("[^"]*"\)\./g, '');

  /** The interface or alias of ours that names this type, if one does. */
  function nameOf(type: ts.Type): ts.Symbol | undefined {
    const symbol = type.aliasSymbol ?? type.getSymbol();
    const isNamed = symbol && symbol.flags & (ts.SymbolFlags.Interface | ts.SymbolFlags.TypeAlias);
    return isNamed && isOurs(symbol) ? symbol : undefined;
  }

  function describeNamed(symbol: ts.Symbol): void {
    if (described.has(symbol)) return;
    described.add(symbol);
    facts.add(`type ${symbol.name}`);
    describeShape(symbol.name, checker.getDeclaredTypeOfSymbol(symbol));
  }

  /** Describes the named types of ours that stand inside another, such as `Metric` in `Record<string, Metric>`. */
  function describeMentioned(type: ts.Type): void {
    if (described.has(type)) return;
    described.add(type);
    const named = nameOf(type);
    if (named) describeNamed(named);
    const isReference =
      type.flags & ts.TypeFlags.Object && (type as ts.ObjectType).objectFlags & ts.ObjectFlags.Reference;
    const inner = type.aliasTypeArguments ?? (isReference ? checker.getTypeArguments(type as ts.TypeReference) : []);
    for (const argument of [...inner, ...(type.isUnionOrIntersection() && !named ? type.types : [])]) {
      describeMentioned(argument);
    }
  }

  function describeUse(path: string, type: ts.Type): void {
    if (!nameOf(type)) return describeShape(path, type);
    facts.add(`${path}: ${print(type)}`);
    describeMentioned(type);
  }

  function describeMember(path: string, symbol: ts.Symbol, isOptional: boolean): void {
    const type = checker.getTypeOfSymbol(symbol);
    facts.add(`${path} is ${isOptional ? 'optional' : 'required'}`);
    // The type as written keeps its name, which adding `undefined` to it would lose.
    const written = (symbol.valueDeclaration as ts.PropertySignature | undefined)?.type;
    if (!isOptional) describeUse(path, type);
    else describeUse(path, written ? checker.getTypeFromTypeNode(written) : checker.getNonNullableType(type));
  }

  function describeShape(path: string, type: ts.Type): void {
    if (type.isUnion() && !(type.flags & ts.TypeFlags.Boolean) && (!type.aliasSymbol || isOurs(type.aliasSymbol))) {
      for (const member of type.types) {
        facts.add(`${path} | ${print(member)}`);
        describeMentioned(member);
      }
      return;
    }
    const [signature] = type.getCallSignatures();
    if (signature && isOurs(type.getSymbol())) {
      signature.parameters.forEach((parameter, index) => {
        const isOptional = checker.isOptionalParameter(parameter.valueDeclaration as ts.ParameterDeclaration);
        describeMember(`${path}(${index})`, parameter, isOptional);
      });
      return describeUse(`${path}()`, signature.getReturnType());
    }
    // Members from React's and the DOM's types are left out: they change with React, whose version is recorded.
    const members = type.flags & ts.TypeFlags.StructuredType ? type.getProperties().filter(isOurs) : [];
    for (const member of members) {
      describeMember(`${path}.${member.name}`, member, Boolean(member.flags & ts.SymbolFlags.Optional));
    }
    if (members.length > 0) return;
    facts.add(`${path}: ${print(type)}`);
    describeMentioned(type);
  }

  for (const exported of checker.getExportsOfModule(moduleSymbol)) {
    const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
    facts.add(`export ${exported.name}`);
    if (symbol.flags & ts.SymbolFlags.Value) describeUse(exported.name, checker.getTypeOfSymbol(symbol));
    else describeNamed(symbol);
  }
  return [...facts].sort();
}
