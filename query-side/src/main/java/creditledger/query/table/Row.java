package creditledger.query.table;

import jakarta.persistence.Embeddable;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** The entity of a query table. Every row belongs to one account, so an account can be checked and rewritten alone. */
public interface Row {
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
