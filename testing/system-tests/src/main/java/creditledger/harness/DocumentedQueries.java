package creditledger.harness;

import java.nio.file.Files;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.regex.Pattern;

/** The SQL in docs/reporting.md, which the tests run and the benchmark times. */
public final class DocumentedQueries {
    /** The account that the queries about one account name. */
    public static final String ACCOUNT = "'acme'";

    private DocumentedQueries() {}

    /** The ten queries, with their month replaced by the days around today. */
    public static List<String> aroundToday() {
        LocalDate today = LocalDate.now(ZoneOffset.UTC);
        return blocks("sql").stream()
                .map(query -> query.replace("2030-01-01", today.minusDays(15).toString())
                        .replace("2030-02-01", today.plusDays(15).toString()))
                .toList();
    }

    public static List<String> blocks(String language) {
        String page = Unchecked.get(() -> Files.readString(Project.root().resolve("docs/reporting.md")));
        return Pattern.compile("```" + language + "\n(.*?)```", Pattern.DOTALL)
                .matcher(page)
                .results()
                .map(block -> block.group(1))
                .toList();
    }
}
