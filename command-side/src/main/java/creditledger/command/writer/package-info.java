/**
 * Takes commands to their accounts, and their entries to the store, in batches.
 *
 * <ol>
 *   <li>Queue: {@link AccountWriter} puts a request's commands in the {@link CommandQueue}, and one of the {@link Lanes}
 *       takes whatever is waiting to {@link GroupCommit}.
 *   <li>Look up: {@link BatchLookup} reads the store once, and {@link AccountCache} brings each account to its head.
 *   <li>Decide: {@link AggregateDispatcher} sends each command to the aggregate, whose entries go in a {@link PendingAppend}.
 *   <li>Append: {@link GroupCommit} stores all of them with one call.
 *   <li>Reply: {@link Lanes} answers the callers on another thread.
 * </ol>
 */
@NullMarked
package creditledger.command.writer;

import org.jspecify.annotations.NullMarked;
