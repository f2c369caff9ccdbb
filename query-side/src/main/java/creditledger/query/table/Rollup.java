package creditledger.query.table;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** A row of sums. Each entry makes a row of its own amounts, and rows with one key add up, so none is ever loaded. */
public interface Rollup<R extends Rollup<R>> extends Row {
    /** Adds the amounts of a row that later entries made, and returns this row. */
    R add(R later);

    /** Gives each amount with a number that says which it is, so that an audit can check a sum by its parts. */
    void forEachAmount(AmountConsumer consumer);

    interface AmountConsumer {
        void accept(int which, long amount);
    }

    /** What {@link #add} does, as the SQL assignments that add the row {@code excluded} to the row {@code stored}. */
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.TYPE)
    @interface AddedBy {
        String value();
    }
}
