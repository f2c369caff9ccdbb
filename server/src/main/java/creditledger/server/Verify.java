package creditledger.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import creditledger.reconciliation.audit.Audit;
import creditledger.reconciliation.audit.Depth;
import creditledger.reconciliation.replay.Discrepancy;
import creditledger.reconciliation.run.FindingLog;
import creditledger.server.database.Databases.ReadOnlyDatabases;
import creditledger.server.settings.Settings;
import creditledger.server.startup.MainCommand;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.LongAdder;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.logging.LoggingSystem;
import org.springframework.core.NestedExceptionUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Unmatched;

/** Makes a reconciliation's checks with no server, and writes nothing. */
@Command(
        name = "verify",
        mixinStandardHelpOptions = true,
        description = "Checks the ledger in the database that the settings name, and changes nothing.",
        exitCodeListHeading = "%nExit status:%n",
        exitCodeList = {"0:Nothing was found", "1:Something was found", "2:The ledger could not be checked"})
public final class Verify implements Callable<Integer> {
    private static final int FOUND = 1;
    private static final int UNCHECKED = 2;

    @Option(names = "--account", paramLabel = "ID", description = "Check this account alone.")
    private @Nullable String account;

    @Option(
            names = "--older-than-seconds",
            paramLabel = "N",
            description = "When a started charge is an orphan (${DEFAULT-VALUE}).")
    private long olderThanSeconds = Audit.DEFAULT_OLDER_THAN_SECONDS;

    @ParentCommand
    private @Nullable MainCommand parent;

    @Unmatched
    private final List<String> options = new ArrayList<>();

    @Override
    public Integer call() throws InterruptedException {
        String[] settings = requireNonNull(parent).settingsWith(options);
        // This silences every logger: the driver's would quote a bad URL with its password.
        LoggingSystem.get(getClass().getClassLoader()).beforeInitialize();
        try (ReadOnlyDatabases databases = new ReadOnlyDatabases(Settings.withoutServer(settings))) {
            return verify(databases);
        } catch (IOException | RuntimeException e) {
            String cause =
                    String.valueOf(NestedExceptionUtils.getMostSpecificCause(e).getMessage());
            System.err.println("The ledger could not be checked. " + cause.replaceAll("\\s+", " "));
            return UNCHECKED;
        }
    }

    private int verify(ReadOnlyDatabases databases) throws InterruptedException {
        Audit audit = Audit.standalone(databases.main(), databases.query().orElse(null));
        long size = audit.size(account, Depth.FULL);
        if (account != null && size == 0) {
            System.err.println("The event store has no entry for that account.");
        }
        Printer printer;
        try (ProgressBar bar = new ProgressBarBuilder()
                .setTaskName("Entries")
                .setInitialMax(size)
                .setStyle(ProgressBarStyle.ASCII)
                .build()) {
            printer = new Printer(bar, new LongAdder());
            audit.run(account, Depth.FULL, olderThanSeconds, printer);
            // Lost entries leave no trace to replay, so only their findings can tell of them.
            printer.found(new FindingLog(databases.main()).openLosses(account));
        }
        System.out.println("Entries checked: " + printer.bar().getCurrent() + ". Findings: " + printer.findings() + "."
                + (audit.checksQueryTables()
                        ? ""
                        : " The query tables are not in this database or await a rebuild, and were not checked."));
        return printer.findings().sum() == 0 ? 0 : FOUND;
    }

    private record Printer(ProgressBar bar, LongAdder findings) implements Audit.Listener {
        @Override
        public void found(List<Discrepancy> discrepancies) {
            findings.add(discrepancies.size());
            for (Discrepancy found : discrepancies) {
                String line = String.join(
                        " ",
                        found.kind().code(),
                        found.account(),
                        requireNonNullElse(found.operationId(), "-"),
                        found.detail());
                // A damaged row can hold anything, and must not get to steer the terminal.
                System.out.writeBytes((line.replaceAll("\\p{Cc}", "?") + System.lineSeparator()).getBytes(UTF_8));
            }
        }

        @Override
        public void checked(long entries) {
            bar.stepBy(entries);
        }
    }
}
