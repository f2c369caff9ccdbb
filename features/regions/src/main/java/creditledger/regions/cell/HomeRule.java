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
 * @param exceptions the cell for an account's id, or for a prefix that ends in {@code *}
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
        String home = exceptions.get(account);
        for (int length = account.length(); home == null && length > 0; length--) {
            home = exceptions.get(account.substring(0, length) + "*");
        }
        if (home != null) {
            return home;
        }
        CRC32 hash = new CRC32();
        hash.update(account.getBytes(UTF_8));
        return homes.get((int) (hash.getValue() % homes.size()));
    }

    public String digest() {
        return HexFormat.of().formatHex(Sha256.of(ApiJson.MAPPER.writeValueAsString(this)));
    }
}
