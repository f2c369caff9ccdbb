package creditledger.query.reporting;

import java.time.Instant;
import java.util.List;

/**
 * A period's close.
 *
 * @param complete whether the figures are final, which they are unless a provisional close was asked for
 */
record Close(Instant from, Instant to, boolean complete, List<CloseLine> lines) {}
