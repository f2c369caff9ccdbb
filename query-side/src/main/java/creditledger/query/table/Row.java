package creditledger.query.table;

import jakarta.persistence.Embeddable;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * The entity of a query table. A row belongs to one account, so that an account can be checked and rewritten alone,
 * unless its table has no column {@code account}.
 */
public interface Row {
    /** The account of a row that sums up all accounts. No id holds a space. */
    String ALL_ACCOUNTS = "all accounts";

    String account();

    /** The entity's id. */
    Object key();

    /** The id of a row that an account has several of. Each entity names the column of {@code id}. */
    @Embeddable
    record Key(String account, String id) {}

    /** Marks a {@code long} that entries only add to or take from, so an audit can check it without remembering it. */
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.FIELD)
    @interface RunningTotal {}
}
