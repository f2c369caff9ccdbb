package creditledger.regions.cell;

import creditledger.api.entry.Sha256;
import java.util.HexFormat;
import java.util.Map;

/** The keys that speak for one cell alone, each by its SHA-256 in hex, so that no cell holds another's key. */
public record CellKeys(Map<String, String> cellByHash) {
    /** A cell that has a key of its own accepts no other in its name. */
    public boolean speaksFor(String key, String cell) {
        String owner = cellByHash.get(HexFormat.of().formatHex(Sha256.of(key)));
        return owner == null ? !cellByHash.containsValue(cell) : owner.equals(cell);
    }
}
