package creditledger.store;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import creditledger.api.command.KeyedCommand;
import creditledger.api.entry.Sha256;
import creditledger.api.value.Origin;
import java.nio.ByteBuffer;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.json.JsonMapper;

/** Tells a retry from another request under the same key. Who sent it makes no difference. */
public final class Fingerprint {
    private static final JsonMapper REQUEST = StoredJson.MAPPER
            .rebuild()
            .enable(MapperFeature.SORT_PROPERTIES_ALPHABETICALLY)
            .disable(MapperFeature.SORT_CREATOR_PROPERTIES_FIRST)
            .addMixIn(Origin.class, WithoutActor.class)
            .build();

    private Fingerprint() {}

    public static long of(KeyedCommand command) {
        return ByteBuffer.wrap(Sha256.of(REQUEST.writeValueAsBytes(command))).getLong();
    }

    @JsonIgnoreProperties("actor")
    private interface WithoutActor {}
}
