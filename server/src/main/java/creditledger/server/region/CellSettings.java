package creditledger.server.region;

import creditledger.api.refusal.RefusedException;
import creditledger.api.value.Ids;
import creditledger.regions.cell.CellKeys;
import creditledger.regions.cell.Cells;
import creditledger.regions.cell.HomeRule;
import creditledger.server.settings.Settings;
import creditledger.server.settings.StartupException;
import creditledger.web.Parameters;
import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads and checks the settings that make a node part of a cell. */
public final class CellSettings {
    private static final Pattern NAME = Pattern.compile("[a-z0-9][a-z0-9-]{0,62}");
    private static final Pattern LOOPBACK = Pattern.compile("localhost|127(\\.\\d+){3}|\\[::1]");

    private CellSettings() {}

    public static Cells cells(Settings settings) {
        String self = settings.text("ledger.cell").orElse("").strip();
        List<String> addresses = settings.list("ledger.cells").orElse(List.of());
        List<String> homes = settings.list("ledger.homes").orElse(List.of());
        List<String> exceptions = settings.list("ledger.home-exceptions").orElse(List.of());
        if (self.isEmpty()) {
            require(
                    Stream.of(addresses, homes, exceptions, linkKeys(settings)).allMatch(List::isEmpty),
                    "LEDGER_CELL must name this node's cell when other settings for cells are given");
            return Cells.SINGLE;
        }
        Map<String, URI> all = new HashMap<>();
        pairs("LEDGER_CELLS", addresses, name -> name)
                .forEach((name, url) -> all.put(name, address(settings, name, url)));
        require(all.containsKey(self), "LEDGER_CELLS must list every cell as name=URL, and so " + self + " too");
        require(
                !linkKeys(settings).isEmpty(),
                "LEDGER_LINK_KEYS must hold the key that this cell calls the others with");
        HomeRule rule = rule(all.keySet(), homes, pairs("LEDGER_HOME_EXCEPTIONS", exceptions, CellSettings::accounts));
        all.remove(self);
        return new Cells(self, Map.copyOf(all), rule);
    }

    /** The first is sent and any is accepted, so that a key can be replaced one cell at a time. */
    public static List<String> linkKeys(Settings settings) {
        return settings.list("ledger.link-keys").orElse(List.of()).stream()
                .map(key -> Settings.checkedKey(key, "Each of LEDGER_LINK_KEYS"))
                .toList();
    }

    /** A cell may be named twice, so that its key can be replaced. */
    public static CellKeys cellKeys(Settings settings) {
        Set<String> names = pairs("LEDGER_CELLS", settings.list("ledger.cells").orElse(List.of()), name -> name)
                .keySet();
        Map<String, String> cellByHash = new HashMap<>();
        for (String pair : settings.list("ledger.link-key-hashes").orElse(List.of())) {
            String[] sides = pair.split("\\s*=\\s*", 2);
            require(
                    sides.length == 2
                            && names.contains(sides[0])
                            && sides[1].matches("[0-9a-f]{64}")
                            && cellByHash.put(sides[1], sides[0]) == null,
                    "LEDGER_LINK_KEY_HASHES must be pairs of a cell in LEDGER_CELLS and the SHA-256 of its key, in lower-case hex, with no key twice");
        }
        return new CellKeys(Map.copyOf(cellByHash));
    }

    private static HomeRule rule(Set<String> cells, List<String> homes, Map<String, String> exceptions) {
        require(
                !homes.isEmpty() && cells.containsAll(homes),
                "LEDGER_HOMES must name one or more of " + new TreeSet<>(cells));

        exceptions.forEach((accounts, cell) -> require(
                cells.contains(cell),
                "LEDGER_HOME_EXCEPTIONS must name one of the cells, unlike " + accounts + "=" + cell));
        return new HomeRule(List.copyOf(cells), homes, exceptions);
    }

    /** An id, or a prefix and a star, from its percent-encoded form to that of {@link HomeRule}. */
    private static String accounts(String written) {
        String form =
                "LEDGER_HOME_EXCEPTIONS must give an account, or a prefix and *, percent-encoded, unlike " + written;
        boolean prefix = written.endsWith("*");
        String id;
        try {
            id = Parameters.decode("account", written.substring(0, written.length() - (prefix ? 1 : 0)));
        } catch (RefusedException e) {
            throw new StartupException(form);
        }
        // U+FFFD is what Java makes of a variable that is not in the locale's character set.
        require(written.indexOf('\uFFFD') < 0 && (prefix ? Ids.isPrefix(id) : Ids.isAccount(id)), form);
        return HomeRule.escape(id) + (prefix ? "*" : "");
    }

    /** No message quotes a URL, which could hold a password. */
    private static URI address(Settings settings, String name, String url) {
        require(NAME.matcher(name).matches(), "The names in LEDGER_CELLS must be lower-case letters, digits and -");
        String form = "LEDGER_CELLS must give " + name + " an http or https URL with no login and no query";
        URI address;
        try {
            address = URI.create(url.replaceFirst("/+$", ""));
        } catch (IllegalArgumentException e) {
            throw new StartupException(form);
        }
        require(url.matches("https?://[^@?#]+") && address.getHost() != null, form);
        require(
                url.startsWith("https:")
                        || LOOPBACK.matcher(address.getHost()).matches()
                        || settings.text("ledger.link-plaintext").orElse("").equals("true"),
                "The link key would travel to " + name + " unencrypted. Use https, or set LEDGER_LINK_PLAINTEXT=true");
        return address;
    }

    private static Map<String, String> pairs(String variable, List<String> items, UnaryOperator<String> name) {
        Map<String, String> pairs = new HashMap<>();
        for (String pair : items) {
            String[] sides = pair.split("=", 2);
            require(
                    sides.length == 2 && pairs.put(name.apply(sides[0].strip()), sides[1].strip()) == null,
                    variable + " must be pairs such as a=b, separated by commas, with no name twice");
        }
        return pairs;
    }

    private static void require(boolean condition, String message) {
        if (!condition) {
            throw new StartupException(message);
        }
    }
}
