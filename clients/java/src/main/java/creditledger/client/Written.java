package creditledger.client;

import creditledger.client.model.EntryView;
import org.jspecify.annotations.Nullable;

/**
 * The answer to a write.
 *
 * @param replayed whether an earlier request made the entry; if so, its balance is from then
 * @param operationStatus on a replayed authorize, the operation's status now: start the work only if that is held
 */
public record Written(
        EntryView entry, boolean replayed, @Nullable String operationStatus) {}
