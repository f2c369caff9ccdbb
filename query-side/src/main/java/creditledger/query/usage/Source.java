package creditledger.query.usage;

/**
 * The tables that usage is summed from. Each has a query for its rows in the span {@code s}, with an {@code account},
 * a {@code value} or {@code labels}, and the figures. Each query has only one index to choose, whatever the statistics.
 */
final class Source {
    /** Takes the label, the length of a row and a further condition. */
    static final String LEDGER_ROLLUP = """
            select value, entries, declines, granted, captured, refunded from ledger_usage
            where label = %s and seconds = %d and start >= s.since and start < s.until and %s""";

    /**
     * Takes a condition, and a span within one UTC day. The total as a quarter ends is that before the next quarter
     * which the row has, or else the day's.
     */
    static final String ACCOUNT_ROLLUP = """
            select account, value, 0 as entries,
                   case figure when 'declines' then amount end as declines,
                   case figure when 'granted' then amount end as granted,
                   case figure when 'captured' then amount end as captured,
                   case figure when 'refunded' then amount end as refunded
            from (select day, cast(extract(epoch from s.since - day) / 900 - 1 as smallint) as before,
                         cast(extract(epoch from s.until - day) / 900 - 1 as smallint) as last
                  from date_trunc('day', s.since, 'UTC') day offset 0) q,
                 lateral (select account, value, figure,
                            case last when 95 then total else coalesce(earlier[width_bucket(last, quarters) + 1], total) end
                            - case before when -1 then 0 else coalesce(earlier[width_bucket(before, quarters) + 1], total) end
                          from account_usage where day = q.day and %s offset 0) u (account, value, figure, amount)
            where amount <> 0""";

    private static final String FIGURES = """
            labels, 1 as entries, cast(type = 'declined' as int) as declines,
            credits_granted as granted, credits_captured as captured, credits_refunded as refunded
            """;

    private static final String SEQUENCES = """
            from (select last_before(:account, s.since) as after, last_before(:account, s.until) as last offset 0) b,
            """;

    static final String ENTRIES_OF_ALL = "select account, " + FIGURES + """
            from ledger_entry where recorded_at >= s.since and recorded_at < s.until
              and (:labels = '{}' or (labels @> cast(:labels as jsonb)) is true)""";

    static final String ENTRIES_OF_ACCOUNT = "select " + FIGURES + SEQUENCES + """
            lateral (select * from ledger_entry where account = :account and sequence > b.after and sequence <= b.last offset 0) e""";

    static final String LABELLED_ENTRIES_OF_ACCOUNT = "select " + FIGURES + SEQUENCES + """
            labelled_entries(:account, cast(:labels as jsonb), null, b.after, b.last + 1, 1)""";

    private Source() {}
}
