// The latest checkpoint that this browser has seen of a campaign, against which each new one is checked.

import { isConsistent, openCheckpoint, Unproven } from "./proof.js";

// `evidence` holds the two signed checkpoints that can't both be true.
export class Contradicted extends Unproven {
  constructor(message, evidence) {
    super(message);
    this.evidence = evidence;
  }
}

export class Witness {
  // `prove({ old, new })` asks the host for a checkpoint, and for the proof from the older size to it.
  constructor(verifier, key, prove) {
    Object.assign(this, { verifier, prove, name: `pbp-checkpoint ${key}` });
  }

  forget() {
    localStorage.removeItem(this.name);
  }

  async #open(note) {
    return note && { note, ...(await openCheckpoint(note, this.verifier)) };
  }

  async #reconcile(known, shown, given) {
    if (known) {
      const [earlier, later] = [known, shown].sort((one, other) => one.size - other.size);
      const { proof = [] } = given ?? (earlier.size < later.size ? await this.prove({ old: earlier.size, new: later.size }) : {});
      if (!(await isConsistent(earlier, later, proof))) {
        throw new Contradicted(`it contradicts the ${earlier.size} events that it once signed`, { remembered: known.note, shown: shown.note, consistency: proof });
      }
    }
    // Another tab may have seen more meanwhile.
    if (shown.size > (known?.size ?? 0) && localStorage.getItem(this.name) === (known?.note ?? null)) localStorage.setItem(this.name, shown.note);
  }

  // The host's answer about the present, once it is shown to add to what was seen before.
  async head() {
    const known = await this.#open(localStorage.getItem(this.name));
    const answer = await this.prove(known ? { old: known.size } : {});
    const shown = await this.#open(answer.checkpoint);
    if (shown.size < known?.size) {
      throw new Contradicted(`it once signed ${known.size} events, and now has ${shown.size}`, { remembered: known.note, shown: shown.note });
    }
    await this.#reconcile(known, shown, answer);
    return answer;
  }

  async see(note) {
    await this.#reconcile(await this.#open(localStorage.getItem(this.name)), await this.#open(note));
  }
}
