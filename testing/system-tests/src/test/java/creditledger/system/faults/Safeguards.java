package creditledger.system.faults;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Database;
import java.sql.SQLException;

/** Takes safeguards out of a test's own database. The product has no switch for any of them. */
record Safeguards(Database ledger) {
    /** Each unique index but the position's gives way to a plain one. */
    private static final String ALLOW_DUPLICATES = """
            do $$ declare one record; begin
              for one in select indexrelid::regclass as index, conname, pg_get_indexdef(indexrelid) as definition
                         from pg_index left join pg_constraint on conindid = indexrelid
                         where indrelid = 'ledger.event'::regclass and indisunique and not indisprimary loop
                execute coalesce('alter table ledger.event drop constraint ' || one.conname, 'drop index ' || one.index);
                execute replace(one.definition, 'UNIQUE ', '');
              end loop;
            end $$""";

    /** The limit on a decision's age goes too, or on a slow machine it would do the head check's work. */
    void dropHeadCheck() throws SQLException {
        rewrite("append_locked", "a.head is distinct from", "false and a.head is distinct from");
        rewrite("append_locked", "ledger.decision_lifetime()", "interval '1 hour'");
        ledger.execute(ALLOW_DUPLICATES);
    }

    void forgetKeys() throws SQLException {
        rewrite("look_up", "e.key_digest = p.wanted", "false");
        ledger.execute(ALLOW_DUPLICATES);
    }

    private void rewrite(String function, String text, String replacement) throws SQLException {
        String definition = ledger.column("select pg_get_functiondef(?::regproc)", "ledger." + function)
                .get(0);
        assertThat(definition).contains(text);
        ledger.execute(definition.replace(text, replacement));
    }
}
