package creditledger.regions.cell;

import static java.nio.charset.StandardCharsets.UTF_8;

import creditledger.api.entry.ApiJson;
import creditledger.api.entry.Sha256;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.CRC32;

/**
 * Where new accounts live.
 *
 * @param cells the names of all cells
 * @param homes the cells that share the accounts without an exception, by the CRC-32 of their ids
 * @param exceptions the cell for an account's id, or for a prefix followed by {@code *}, each {@link #escape escaped}
 */
public record HomeRule(List<String> cells, List<String> homes, Map<String, String> exceptions) {
    /** Sorted, so that equal rules are written alike. */
    public HomeRule {
        cells = cells.stream().sorted().toList();
        homes = List.copyOf(homes);
        exceptions = Collections.unmodifiableMap(new TreeMap<>(exceptions));
    }

    /** An exception for the id wins, then the one with the longest prefix. */
    public String homeOf(String account) {
        String escaped = escape(account);
        String home = exceptions.get(escaped);
        for (int length = escaped.length(); home == null && length > 0; length--) {
            home = exceptions.get(escaped.substring(0, length) + "*");
        }
        if (home != null) {
            return home;
        }
        CRC32 hash = new CRC32();
        hash.update(account.getBytes(UTF_8));
        return homes.get((int) (hash.getValue() % homes.size()));
    }

    /** Keeps an id that ends in a star from being read as a prefix. */
    public static String escape(String id) {
        return id.replace("%", "%25").replace("*", "%2A");
    }

    static String unescape(String escaped) {
        return escaped.replace("%2A", "*").replace("%25", "%");
    }

    public String digest() {
        return HexFormat.of().formatHex(Sha256.of(ApiJson.MAPPER.writeValueAsString(this)));
    }
}
