package creditledger.command.writer;

import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.util.unit.DataSize;

/**
 * The writer's settings.
 *
 * @param lanes how many batches may be under way at once
 * @param cacheSize about how much memory cached accounts may take; a third of the heap if not set
 */
@ConfigurationProperties("ledger")
public record WriterSettings(
        @DefaultValue("2") int lanes, @Nullable DataSize cacheSize) {
    public WriterSettings {
        if (lanes < 1) {
            throw new IllegalArgumentException("LEDGER_LANES must be at least 1");
        }
    }

    long cacheBytes() {
        return cacheSize == null ? Runtime.getRuntime().maxMemory() / 3 : cacheSize.toBytes();
    }
}
