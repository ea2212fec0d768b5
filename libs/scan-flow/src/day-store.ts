import type { PhotoRecord, ResultRecord } from '@faceaura/contract';
import { createStore } from 'zustand/vanilla';

/**
 * Room for a free account's three photos and their retakes, with every tool on each. An unlimited account must not fill
 * the tab's memory: a result whose photo has gone shows its line drawing.
 */
const MOST_PHOTOS = 7;
const MOST_RESULTS = 60;

export interface DayRecords {
  photos: readonly PhotoRecord[];
  results: readonly ResultRecord[];
}

/** Where the day's records outlive the page. Any call may reject. */
export interface DayDatabase {
  read(): Promise<DayRecords>;
  /** Stores one record, and deletes those of that shelf whose ids are in `dropped`. */
  write(shelf: keyof DayRecords, record: PhotoRecord | ResultRecord, dropped: readonly string[]): Promise<void>;
}

export type DayChange = { shelf: 'photos'; record: PhotoRecord } | { shelf: 'results'; record: ResultRecord };

type Unwritten = DayChange & { dropped: string[] };

/** Both lists have the newest first. */
export interface Day extends DayRecords {
  isLoaded: boolean;
  /** The records that the browser would not store, and that last only as long as this page. */
  unsavedIds: readonly string[];
}

function momentOf(record: PhotoRecord | ResultRecord): string {
  return 'usedAt' in record ? record.usedAt : record.result.createdAt;
}

/** Where an id comes twice, the later record wins. */
function newestFirst<T extends PhotoRecord | ResultRecord>(records: readonly T[], most: number): T[] {
  return [...new Map(records.map((record) => [record.id, record])).values()]
    .sort((a, b) => momentOf(b).localeCompare(momentOf(a)))
    .slice(0, most);
}

/** The current photo stays, then those with a result: trying other files must not cost the visitor one that they paid for. */
function photosToKeep(photos: readonly PhotoRecord[], results: readonly ResultRecord[]): PhotoRecord[] {
  const all = newestFirst(photos, Infinity);
  const isNeeded = (photo: PhotoRecord): boolean =>
    photo === all[0] || results.some(({ photoId }) => photoId === photo.id);
  const kept = all.toSorted((a, b) => Number(isNeeded(b)) - Number(isNeeded(a))).slice(0, MOST_PHOTOS);
  return all.filter((photo) => kept.includes(photo));
}

/** The day's photos and results. Memory is the truth, so everything works where the database does not. */
export class DayStore {
  readonly state = createStore<Day>(() => ({ photos: [], results: [], isLoaded: false, unsavedIds: [] }));
  /** By id, so that a guide being dragged writes only its latest position. */
  private readonly unwritten = new Map<string, Unwritten>();
  private writing: Promise<void> | undefined;
  private wasErased = false;
  readonly loaded: Promise<void>;

  constructor(
    private readonly database: DayDatabase,
    private readonly tellOtherTabs?: (change: DayChange) => void,
  ) {
    this.loaded = this.load();
  }

  get day(): Day {
    return this.state.getState();
  }

  photo(id: string | undefined): PhotoRecord | undefined {
    return this.day.photos.find((record) => record.id === id);
  }

  /** Takes effect at once. Resolves when the browser has stored it or refused to. */
  keep(change: DayChange): Promise<void> {
    const before = this.day[change.shelf].map(({ id }) => id);
    this.receive(change);
    const dropped = before.filter((id) => !this.day[change.shelf].some((record) => record.id === id));
    const { id } = change.record;
    this.unwritten.set(id, { ...change, dropped: [...(this.unwritten.get(id)?.dropped ?? []), ...dropped] });
    return (this.writing ??= this.writeAll());
  }

  /** Makes this the current photo. */
  keepPhoto(seen: Pick<PhotoRecord, 'photo' | 'scan' | 'views' | 'prepared'>): Promise<void> {
    const usedAt = new Date().toISOString();
    return this.keep({ shelf: 'photos', record: { ...seen, version: 1, id: seen.photo.id, usedAt } });
  }

  /** Takes in a change without storing it, as for one that another tab has made. */
  receive({ shelf, record }: DayChange): void {
    if (shelf === 'photos')
      this.state.setState({ photos: photosToKeep([...this.day.photos, record], this.day.results) });
    else this.state.setState({ results: newestFirst([...this.day.results, record], MOST_RESULTS) });
  }

  /** Forgets every record, or all but those of the moments to spare. */
  forget(spares?: (moment: Date) => boolean): void {
    const isKept = (record: PhotoRecord | ResultRecord): boolean => spares?.(new Date(momentOf(record))) ?? false;
    this.wasErased ||= !spares;
    for (const [id, { record }] of this.unwritten) if (!isKept(record)) this.unwritten.delete(id);
    this.state.setState({ photos: this.day.photos.filter(isKept), results: this.day.results.filter(isKept) });
  }

  private async load(): Promise<void> {
    const stored = await this.database.read().catch(() => undefined);
    const { photos = [], results = [] } = (!this.wasErased && stored) || {};
    this.state.setState({
      photos: newestFirst([...photos, ...this.day.photos], MOST_PHOTOS),
      results: newestFirst([...results, ...this.day.results], MOST_RESULTS),
      isLoaded: true,
    });
  }

  private async write({ dropped, ...change }: Unwritten): Promise<void> {
    const { id } = change.record;
    let isSaved = true;
    try {
      this.tellOtherTabs?.(change);
      await this.database.write(change.shelf, change.record, dropped);
    } catch {
      isSaved = false;
    }
    const others = this.day.unsavedIds.filter((each) => each !== id);
    if (isSaved === this.day.unsavedIds.includes(id))
      this.state.setState({ unsavedIds: isSaved ? others : [...others, id] });
  }

  /** Records that are kept together are written side by side, in that order. */
  private async writeAll(): Promise<void> {
    await Promise.resolve();
    while (this.unwritten.size > 0) {
      const batch = [...this.unwritten.values()];
      this.unwritten.clear();
      await Promise.all(batch.map((change) => this.write(change)));
    }
    this.writing = undefined;
  }
}
