package creditledger.command.writer;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import creditledger.api.command.AccountCommand;
import creditledger.api.command.Decision;
import creditledger.api.entry.Entry;
import creditledger.api.entry.EntryView;
import creditledger.api.refusal.Refusal;
import creditledger.api.value.Allocation;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** One account, whose commands go both to the ledger and to a {@link CreditModel}. */
final class ModelRun {
    final CreditModel model = new CreditModel();
    final String account;
    final Random random;
    private final TestNode node;
    private final TestNode other;

    ModelRun(int seed, TestNode node, TestNode other) {
        this.account = "seed-" + seed;
        this.random = new Random(seed);
        this.node = node;
        this.other = other;
    }

    /** Sends one batch, now and then to the other node. The model takes each command before the next is made. */
    void send(Instant now, int size, Supplier<AccountCommand> commands) {
        List<AccountCommand> batch = new ArrayList<>();
        List<String> refusals = new ArrayList<>();
        while (batch.size() < size) {
            AccountCommand command = commands.get();
            batch.add(command);
            refusals.add(model.run(command, now));
        }
        assertThat((random.nextInt(4) == 0 ? other : node).writer.decideAll(batch))
                .as("%s %s", account, batch)
                .map(decision -> decision instanceof Decision.Refused refused
                        ? refused.code().code()
                        : null)
                .containsExactlyElementsOf(refusals);
    }

    /** Compares every entry with the model's line, and adds the names of the cases that it meets to {@code seen}. */
    void verify(Set<String> seen) {
        List<Entry> ledger = new ArrayList<>();
        for (long last = node.head(account).sequence(); ledger.size() < last; ) {
            node.reader.after(account, ledger.size(), 100_000).forEach(stored -> ledger.add(stored.entry()));
        }
        for (int i = 0; i < Math.min(ledger.size(), model.lines.size()); i++) {
            assertThat(asLine(ledger.get(i))).as("%s", ledger.get(i)).isEqualTo(model.lines.get(i));
        }
        assertThat(ledger).as(account).hasSameSizeAs(model.lines);
        ModelTest.assertChainedAndSnapshotsEqualReplays(ledger);
        ledger.forEach(entry -> TwoCellModel.assertIdentity(entry.balance()));
        ledger.forEach(entry -> addCases(entry, seen));
        model.lines.forEach(line -> seen.add(line.type() + (line.forfeited() > 0 ? " with a forfeit" : "")));
    }

    private static void addCases(Entry entry, Set<String> seen) {
        String type = entry.event().type().code();
        entry.event().postings().forEach(posting -> {
            seen.add(posting.move().code());
            seen.add(posting.move().code() + " in " + type);
        });
        seen.add(entry.event().grants().size() > 1 ? "several grants in " + type : type);
        seen.add(entry.counts().isEmpty() ? type : "counts in " + type);
    }

    private static CreditModel.Line asLine(Entry entry) {
        EntryView view = EntryView.of(entry);
        boolean tooMuch = view.code() == Refusal.INSUFFICIENT_CREDITS || view.code() == Refusal.LIMIT_REACHED;
        return new CreditModel.Line(
                (view.code() == null ? view.type() : view.code()).code(),
                view.operationId(),
                view.amount(),
                view.delta(),
                view.forfeited(),
                requireNonNullElse(view.shortfall(), 0L),
                view.allocations().stream().collect(Collectors.toMap(Allocation::grantId, Allocation::amount)),
                view.balance(),
                view.nextExpiry(),
                view.labels(),
                tooMuch ? requireNonNullElse(view.drawable(), view.balance().available()) : null,
                view.limitReached());
    }
}
