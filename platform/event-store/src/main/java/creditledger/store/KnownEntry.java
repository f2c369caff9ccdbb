package creditledger.store;

import creditledger.api.entry.Entry;

/** An entry that answers a {@link Probe}, whether it is stored already or about to be. */
public sealed interface KnownEntry permits StoredEntry, NewEntry {
    long sequence();

    String hash();

    /** See {@link Fingerprint}. It is 0 for an entry that no key asked for. */
    long fingerprint();

    Entry entry();
}
