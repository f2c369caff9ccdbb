package creditledger.command.writer;

import static creditledger.sample.Sample.grant;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import creditledger.api.command.ChargeCredits;
import creditledger.api.refusal.RefusedException;
import creditledger.api.value.Origin;
import creditledger.regions.cell.Cells;
import creditledger.regions.cell.HomeRule;
import creditledger.regions.cell.Homes;
import creditledger.regions.cell.Membership;
import creditledger.regions.cell.Membership.CellState;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Rules change in every order, and no account gets a second home. */
class HomesTest {
    private final List<Cell> started = new ArrayList<>();

    private final class Cell {
        final String name;
        final TestDatabase database = new TestDatabase();
        final Membership membership = new Membership(database.pool);

        Cell(String name) {
            this.name = name;
            started.add(this);
        }

        Cell adopt(String home, String... cells) {
            start(home, cells);
            membership.adopt(membership.state().orElseThrow().ruleVersion() + 1, rule(home, cells));
            return this;
        }

        void start(String home, String... cells) {
            membership.join(new Cells(name, Map.of(), rule(home, cells)));
        }

        CellState hear(Cell... peers) {
            CellState state = membership.state().orElseThrow();
            for (Cell peer : peers) {
                membership.note(
                        peer.name,
                        peer.membership.strays(
                                name, state.identity(), state.rule().digest(), ""));
            }
            return state;
        }

        void agreeWith(Cell... peers) {
            membership.agree(hear(peers));
        }

        /** Where a write is told that the account lives. */
        String write(String account) {
            return new Homes(database.pool, new Cells(name, Map.of(), Cells.SINGLE.rule()))
                    .claim(Set.of(account))
                    .get(account)
                    .home();
        }
    }

    private final Cell eu = new Cell("eu");
    private final Cell us = new Cell("us");

    @AfterEach
    void stop() {
        started.forEach(cell -> cell.database.close());
    }

    private static HomeRule rule(String home, String... cells) {
        return new HomeRule(List.of(cells), List.of(home), Map.of());
    }

    private void agreeOn(String home) {
        eu.adopt(home, "eu", "us");
        us.adopt(home, "eu", "us").agreeWith(eu);
        eu.agreeWith(us);
    }

    @Test
    void aChangedRuleMovesNoAccountAndPlacesNoneUntilAllHaveIt() {
        agreeOn("eu");
        assertThat(eu.write("old")).isEqualTo("eu");
        us.adopt("us", "eu", "us");
        assertThatThrownBy(() -> us.agreeWith(eu)).isInstanceOf(RefusedException.class);
        assertThat(us.write("meanwhile")).isNull();
        assertThat(eu.write("meanwhile")).isEqualTo("eu");
        agreeOn("us");
        for (Cell cell : List.of(eu, us)) {
            assertThat(Stream.of("old", "meanwhile", "new").map(cell::write)).containsExactly("eu", "eu", "us");
        }
    }

    @Test
    void neitherOtherSettingsNorAVersionThatIsNoLaterChangeTheRule() {
        agreeOn("eu");
        eu.start("us", "eu", "us");
        long version = eu.membership.state().orElseThrow().ruleVersion();

        assertThat(eu.membership.adopt(version, rule("us", "eu", "us"))).isFalse();
        assertThat(eu.write("acme")).isEqualTo("eu");
    }

    @Test
    void goingBackNeedsNoLinkUnlessAPeerWasToldOfTheOtherRule() {
        agreeOn("eu");
        assertThat(eu.adopt("us", "eu", "us").adopt("eu", "eu", "us").write("one"))
                .isEqualTo("eu");
        us.adopt("us", "eu", "us").agreeWith(eu.adopt("us", "eu", "us"));
        assertThat(us.write("two")).isEqualTo("us");
        assertThat(eu.adopt("eu", "eu", "us").write("two")).isNull();
    }

    @Test
    void answersFromBeforeAChangeAndAChangeBackDoNotCount() {
        CellState stale = eu.adopt("eu", "eu", "us").hear(us.adopt("eu", "eu", "us"));
        us.adopt("us", "eu", "us").agreeWith(eu.adopt("us", "eu", "us"));
        assertThat(us.write("acme")).isEqualTo("us");
        eu.adopt("eu", "eu", "us").membership.agree(stale);
        assertThat(eu.write("acme")).isNull();
    }

    @Test
    void aLedgerThatJoinsKeepsItsAccountsAndANodeThatMissedThatCannotStartAnother() {
        try (TestNode unaware = new TestNode(eu.database.pool)) {
            unaware.record(grant("pay", 1));
            agreeOn("us");
            assertThat(us.write("acme")).isEqualTo("eu");
            assertThat(unaware.record(grant("more", 1)).sequence()).isEqualTo(2);
            assertThat(unaware.decide(new ChargeCredits("new", Origin.of("key", "test"), "job", 1)))
                    .isEqualTo(QueuedCommand.FAILED);
        }
    }

    @Test
    void anEmptyDatabaseCannotTakeOverTheNameOfACell() {
        agreeOn("us");
        Cell empty = new Cell("us").adopt("us", "eu", "us");
        assertThatThrownBy(() -> empty.agreeWith(eu))
                .isInstanceOf(RefusedException.class)
                .hasMessage("forbidden");
        assertThat(empty.write("acme")).isNull();
    }
}
