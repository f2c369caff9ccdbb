package creditledger.command.lane;

import creditledger.api.entry.EntryHash;

/** Where an account's history ends. */
record Head(long sequence, String hash) {
    static final Head EMPTY = new Head(0, EntryHash.START);
}
