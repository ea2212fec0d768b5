/** A read-only view of one FlatBuffers table, for a file whose generated classes are not on npm. */
export class Table {
  constructor(
    private readonly file: Buffer,
    readonly position: number,
  ) {}

  static root(file: Buffer): Table {
    return new Table(file, file.readUInt32LE(0));
  }

  uint8(field: number): number {
    const slot = this.slot(field);
    return slot === undefined ? 0 : this.file.readUInt8(slot);
  }

  uint32(field: number): number {
    const slot = this.slot(field);
    return slot === undefined ? 0 : this.file.readUInt32LE(slot);
  }

  /** Where the vector, string or table that a field points to begins. */
  target(field: number): number | undefined {
    const slot = this.slot(field);
    return slot === undefined ? undefined : this.follow(slot);
  }

  vectorLength(field: number): number {
    const vector = this.target(field);
    return vector === undefined ? 0 : this.file.readUInt32LE(vector);
  }

  /** Where a vector's items begin, after its length. */
  firstItem(field: number): number {
    return (this.target(field) ?? 0) + 4;
  }

  int32s(field: number): number[] {
    return this.itemSlots(field).map((slot) => this.file.readInt32LE(slot));
  }

  tables(field: number): Table[] {
    return this.itemSlots(field).map((slot) => new Table(this.file, this.follow(slot)));
  }

  private itemSlots(field: number): number[] {
    return Array.from({ length: this.vectorLength(field) }, (_, index) => this.firstItem(field) + 4 * index);
  }

  private follow(slot: number): number {
    return slot + this.file.readUInt32LE(slot);
  }

  /** A vtable holds its own size, the table's size, and then a 16-bit offset for each field that may be present. */
  private slot(field: number): number | undefined {
    const vtable = this.position - this.file.readInt32LE(this.position);
    const entry = 4 + 2 * field;
    const offset = entry < this.file.readUInt16LE(vtable) ? this.file.readUInt16LE(vtable + entry) : 0;
    return offset === 0 ? undefined : this.position + offset;
  }
}
