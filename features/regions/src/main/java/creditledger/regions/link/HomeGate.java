package creditledger.regions.link;

import creditledger.api.command.AccountCommand;
import creditledger.api.command.CommandKind;
import creditledger.api.command.ExpireCredits;
import creditledger.api.command.Gate;
import creditledger.api.command.KeyedCommand;
import creditledger.api.command.LinkCommand;
import creditledger.api.command.LinkCommand.SettleBudget;
import creditledger.api.command.OpenBudget;
import creditledger.api.refusal.Problem;
import creditledger.api.refusal.Refusal;
import creditledger.regions.cell.Cells;
import creditledger.regions.cell.Homes;
import creditledger.regions.cell.Peers;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.stereotype.Component;

/** Keeps commands from the accounts that this cell may not write. */
@Component
public final class HomeGate implements Gate {

    private static final Logger LOG = LoggerFactory.getLogger(HomeGate.class);
    private static final Problem UNDECIDED =
            Problem.of(Refusal.UNAVAILABLE, "The command took no effect. Retry with the same key");

    private static final Problem RECOVERING = Problem.of(
            Refusal.UNAVAILABLE,
            "This cell was restored, and has yet to learn from the account's home what it had spent");

    /** Any other kind of command is for the account's home alone. */
    private static final Set<CommandKind> RUN_IN_A_REGION = Set.of(
            CommandKind.AUTHORIZE,
            CommandKind.CAPTURE,
            CommandKind.RELEASE,
            CommandKind.EXTEND,
            CommandKind.CHARGE,
            CommandKind.REFUND,
            CommandKind.USAGE,
            CommandKind.REPAIR);

    private final Cells cells;
    private final Homes homes;
    private final Peers peers;

    public HomeGate(Cells cells, Homes homes, Peers peers) {
        this.peers = peers;
        this.cells = cells;
        this.homes = homes;
    }

    @Override
    public Map<Integer, Problem> refusals(List<? extends AccountCommand> commands) {
        return refusals(commands, places(commands, homes::claim));
    }

    @Override
    public Map<Integer, Problem> refusalsIfSent(List<? extends AccountCommand> commands) {
        return refusals(commands, places(commands, homes::find));
    }

    private Map<Integer, Problem> refusals(List<? extends AccountCommand> commands, Map<String, Homes.Place> places) {
        Map<Integer, Problem> refusals = Map.of();
        for (int i = 0; i < commands.size(); i++) {
            Problem problem = check(commands.get(i), places);
            if (problem != null) {
                refusals = refusals.isEmpty() ? new TreeMap<>() : refusals;
                refusals.put(i, problem);
            }
        }
        return refusals;
    }

    private Map<String, Homes.Place> places(
            List<? extends AccountCommand> commands, Function<Set<String>, Map<String, Homes.Place>> lookup) {
        try {
            return cells.single()
                    ? Map.of()
                    : lookup.apply(
                            commands.stream().map(AccountCommand::account).collect(Collectors.toSet()));
        } catch (DataAccessException e) {
            LOG.warn("The homes of accounts could not be looked up: {}", e.toString());
            return Map.of();
        }
    }

    private @Nullable Problem check(AccountCommand command, Map<String, Homes.Place> places) {
        if (!cells.single()) {
            Homes.Place place = places.get(command.account());
            if (place == null) {
                return UNDECIDED;
            }
            if (!admits(place, command)) {
                return place.refusal();
            }
            if (command instanceof KeyedCommand && peers.recovering(place.home())) {
                return RECOVERING;
            }
        }
        return command instanceof OpenBudget budget ? cells.unlessPeer("region", budget.region()) : null;
    }

    /** Only the home makes or ends credits. A region spends those that the home sends it. */
    private static boolean admits(Homes.Place place, AccountCommand command) {
        if (command instanceof LinkCommand fromHome && !(command instanceof SettleBudget)) {
            return fromHome.from().equals(place.home());
        }
        boolean anywhere = command instanceof KeyedCommand keyed
                ? RUN_IN_A_REGION.contains(keyed.kind())
                : command instanceof ExpireCredits;
        return anywhere ? place.served() : place.here();
    }
}
