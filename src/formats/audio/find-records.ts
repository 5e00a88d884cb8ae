// Finds the firmware's own records in a signal: a leader of ones, a zero, and then bytes whose CRCs are right. A bit is
// two pulses, and a one lasts twice as long as a zero. That length is followed from bit to bit, as a tape's speed drifts.
import { CRC_SIZE, isSoundSegment, SEGMENT_SIZE, TRAILER_SIZE } from '../cdt/records.ts';
import type { Signal } from './signal.ts';

export interface FoundRecord {
  /** In seconds: the start of the leader, and the end of the last byte. */
  readonly from: number;
  readonly to: number;
  readonly firstLevel: number;
  readonly leaderPulses: number;
  /** The mean length of a one, in seconds. */
  readonly oneBit: number;
  /** The sync byte, the sound segments with their CRCs, and as much of the trailer as there is. */
  readonly bytes: Uint8Array;
  /** Whether the trailer, or silence, follows those segments, and not a faulty one. */
  readonly isWhole: boolean;
}

const SHORTEST_LEADER = 256;
/** A bit of the leader may be this far from the usual length. The zero that ends it is further. */
const LEADER_TOLERANCE = 0.2;
/** A leader is trusted more with each regular pulse, up to a point, and less with each odd one. */
const [MOST_TRUST, TRUST_LOST, TRUST_TO_READ] = [96, 8, 48];
/** How much of the difference each bit makes to the usual length. */
const FOLLOWING = 1 / 24;

class BitReader {
  at: number;
  private readonly edges: Float64Array;
  private oneBit: number;
  private units = 0;
  private readonly start: number;

  constructor(edges: Float64Array, at: number, oneBit: number) {
    this.edges = edges;
    this.at = at;
    this.oneBit = oneBit;
    this.start = at;
  }

  get meanOneBit(): number {
    return (2 * (this.edges[this.at] - this.edges[this.start])) / this.units;
  }

  /** Gives fewer bytes if the signal ends, or stops being bits. */
  readBytes(count: number): number[] {
    const bytes: number[] = [];
    while (bytes.length < count) {
      let byte = 0;
      for (let bit = 0; bit < 8; bit++) {
        const length = (this.edges[this.at + 2 * bit + 2] - this.edges[this.at + 2 * bit]) / this.oneBit;
        if (!(length > 0.2 && length < 1.5)) return bytes;
        const isOne = length > 0.75;
        byte = (byte << 1) | Number(isOne);
        this.oneBit += this.oneBit * ((isOne ? length : 2 * length) - 1) * FOLLOWING;
      }
      for (let bit = 0; bit < 8; bit++) this.units += 1 + ((byte >> bit) & 1);
      this.at += 16;
      bytes.push(byte);
    }
    return bytes;
  }
}

/** `zero` is the index of the edge at which the leader's closing zero is taken to start. */
function readRecord(
  { edges, firstLevel }: Signal,
  leader: number,
  zero: number,
  usual: number,
): FoundRecord | undefined {
  const reader = new BitReader(edges, zero + 2, usual);
  const bytes = reader.readBytes(1);
  let oneBit = usual;
  for (;;) {
    const segment = reader.readBytes(SEGMENT_SIZE + CRC_SIZE);
    if (isSoundSegment(Uint8Array.from(segment))) {
      bytes.push(...segment);
      oneBit = reader.meanOneBit;
      continue;
    }
    if (bytes.length <= 1) return undefined;
    const ones = [...segment, 0].findIndex((byte) => byte !== 0xff);
    // The trailer's last bit may have no edge to end it.
    const isWhole = ones >= TRAILER_SIZE - 1 ? ones <= TRAILER_SIZE : segment.length === ones;
    if (isWhole) bytes.push(...segment.slice(0, ones));
    const [from, to] = [edges[leader], edges[zero + 2 + 16 * bytes.length]];
    const leaderPulses = zero - leader;
    return {
      from,
      to,
      firstLevel: firstLevel ^ (leader & 1),
      leaderPulses,
      oneBit,
      bytes: Uint8Array.from(bytes),
      isWhole,
    };
  }
}

/** The records in order, and when each leader ended, whether a record came of it or not. */
export interface Findings {
  readonly records: FoundRecord[];
  readonly leaderEnds: number[];
}

export function findRecords(signal: Signal): Findings {
  const { edges } = signal;
  const findings: Findings = { records: [], leaderEnds: [] };
  let [leader, usual, trust] = [0, 0, 0];
  for (let at = 0; at + 2 < edges.length; at++) {
    const length = edges[at + 2] - edges[at];
    if (Math.abs(length - usual) < usual * LEADER_TOLERANCE) {
      usual += (length - usual) * FOLLOWING;
      trust = Math.min(trust + 1, MOST_TRUST);
      continue;
    }
    const isLeader = at - leader >= SHORTEST_LEADER;
    if (isLeader && trust >= TRUST_TO_READ && length < usual) {
      // Which edge opens a bit depends on which way up the recording is, so each is tried.
      const record = readRecord(signal, leader, at + 1, usual) ?? readRecord(signal, leader, at, usual);
      if (record) {
        findings.records.push(record);
        findings.leaderEnds.push(edges[at]);
        at = leader + record.leaderPulses + 1 + 16 * record.bytes.length;
        [leader, usual, trust] = [at + 1, 0, 0];
        continue;
      }
    }
    trust -= TRUST_LOST;
    if (trust > 0) continue;
    if (isLeader) findings.leaderEnds.push(edges[at]);
    [leader, usual, trust] = [at, length, 0];
  }
  return findings;
}
