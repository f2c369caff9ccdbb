package creditledger.reconciliation.replay;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import creditledger.api.value.FindingKind;
import creditledger.store.Snapshots;
import creditledger.store.StoreScan;
import creditledger.store.StoredJson;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.ObjectWriter;
import tools.jackson.databind.SerializationFeature;

/** Compares an account's snapshot with the replay as that passes its sequence. It keeps only digests of the snapshot. */
final class SnapshotCheck {
    private static final ObjectWriter CANONICAL =
            StoredJson.MAPPER.writer().with(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS);

    private final String account;
    private final long sequence;
    private final String hash;
    private final long fingerprint;
    private long statedDigest;
    private Verdict verdict = Verdict.UNSEEN;

    private enum Verdict {
        UNSEEN,
        /** No node loads a snapshot from before losses were kept, so only its place in the history matters. */
        OLD_FORM,
        SOUND,
        DIFFERS
    }

    /** @param verified the fingerprint of the snapshot that an earlier run found sound, if any */
    SnapshotCheck(Snapshots.Snapshot stored, @Nullable Long verified) {
        account = stored.account();
        sequence = stored.sequence();
        hash = stored.hash();
        fingerprint = digest(sequence + " " + hash + " " + stored.state());
        if (verified != null && verified == fingerprint) {
            verdict = Verdict.SOUND;
            return;
        }
        AccountFold.State stated = read(stored);
        if (stated == null) {
            verdict = Verdict.DIFFERS;
        } else if (stated.losses() == null) {
            verdict = Verdict.OLD_FORM;
        } else {
            statedDigest = digest(CANONICAL.writeValueAsString(stated));
        }
    }

    long fingerprint() {
        return fingerprint;
    }

    void passing(AccountFold fold) {
        if (verdict == Verdict.UNSEEN && fold.sequence() == sequence && hash.equals(fold.hash())) {
            verdict = digest(CANONICAL.writeValueAsString(fold.state())) == statedDigest
                    ? Verdict.SOUND
                    : Verdict.DIFFERS;
        }
    }

    /** Whether the replay has either compared the snapshot or need not. */
    boolean settled() {
        return verdict != Verdict.UNSEEN;
    }

    Optional<Discrepancy> discrepancy(StoreScan store) {
        if (verdict == Verdict.DIFFERS) {
            return Optional.of(Discrepancy.drift(
                    FindingKind.SNAPSHOT_DRIFT,
                    account,
                    "The snapshot at entry " + sequence + " differs from a replay",
                    List.of(Long.toString(fingerprint))));
        }
        return verdict == Verdict.SOUND || store.holds(account, sequence, hash)
                ? Optional.empty()
                : Optional.of(Discrepancy.brokenChain(
                        account, sequence, "was removed or replaced: a snapshot was taken at it"));
    }

    /** Null unless the state can be read and agrees with its own row. */
    private static AccountFold.@Nullable State read(Snapshots.Snapshot stored) {
        try {
            AccountFold.State state = StoredJson.MAPPER.readValue(stored.state(), AccountFold.State.class);
            return state.sequence() == stored.sequence() && stored.hash().equals(state.hash()) ? state : null;
        } catch (RuntimeException unreadable) {
            return null;
        }
    }

    private static long digest(String text) {
        return Hashing.farmHashFingerprint64().hashBytes(text.getBytes(UTF_8)).asLong();
    }
}
