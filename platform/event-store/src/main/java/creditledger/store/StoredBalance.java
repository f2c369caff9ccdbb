package creditledger.store;

import creditledger.api.value.Balance;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.module.SimpleModule;

/** A balance as an array of its totals, without the zeros that it ends in. */
final class StoredBalance extends SimpleModule {
    private static final long serialVersionUID = 1;

    private static final int ALL = 12;

    StoredBalance() {
        addSerializer(Balance.class, new Writer());
        addDeserializer(Balance.class, new Reader());
    }

    private static final class Writer extends ValueSerializer<Balance> {
        @Override
        public void serialize(Balance b, JsonGenerator json, SerializationContext context) {
            long[] totals = {
                b.available(),
                b.reserved(),
                b.granted(),
                b.captured(),
                b.released(),
                b.refunded(),
                b.expired(),
                b.revoked(),
                b.budgeted(),
                b.debt(),
                b.received(),
                b.returned()
            };
            int count = ALL;
            while (count > 0 && totals[count - 1] == 0) {
                count--;
            }
            json.writeArray(totals, 0, count);
        }
    }

    private static final class Reader extends ValueDeserializer<Balance> {
        @Override
        public Balance deserialize(JsonParser json, DeserializationContext context) {
            long[] t = new long[ALL];
            int count = 0;
            while (count < ALL && json.nextToken() == JsonToken.VALUE_NUMBER_INT) {
                t[count++] = json.getLongValue();
            }
            JsonToken end = count == ALL ? json.nextToken() : json.currentToken();
            if (end != JsonToken.END_ARRAY) {
                return context.reportInputMismatch(Balance.class, "A balance is at most %d whole numbers", ALL);
            }
            return new Balance(t[0], t[1], t[2], t[3], t[4], t[5], t[6], t[7], t[8], t[9], t[10], t[11]);
        }
    }
}
