package creditledger.query.table;

import jakarta.persistence.Embeddable;

/** The entity of a query table. Every row belongs to one account, so an account can be checked and rewritten alone. */
public interface Row {
    String account();

    /** The entity's id. */
    Object key();

    /** The id of a row that an account has several of. Each entity names the column of {@code id}. */
    @Embeddable
    record Key(String account, String id) {}
}
