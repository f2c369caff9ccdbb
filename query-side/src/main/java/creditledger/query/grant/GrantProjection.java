package creditledger.query.grant;

import creditledger.api.entry.Entry;
import creditledger.api.value.Grant;
import creditledger.api.value.Posting;
import creditledger.query.projection.Projection;
import creditledger.query.table.Row;
import org.axonframework.eventhandling.EventHandler;

/** Keeps {@code credit_grant}. An entry carries a grant's terms if it changes them, and postings move its credits. */
final class GrantProjection extends Projection<GrantRow> {
    GrantProjection() {
        super(GrantRow.class);
    }

    @EventHandler
    void on(Entry entry) {
        for (Grant terms : entry.event().grants()) {
            if (terms.sequence() == entry.sequence()) {
                save(new GrantRow(entry, terms));
            } else {
                update(new Row.Key(entry.account(), terms.id()), row -> row.changeTo(terms));
            }
        }
        for (Posting posting : entry.event().postings()) {
            if (posting.ofAGrant()) {
                update(new Row.Key(entry.account(), posting.grantId()), row -> row.post(posting));
            }
        }
    }
}
