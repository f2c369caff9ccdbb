package creditledger.command.rest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import creditledger.api.access.Caller;
import creditledger.api.command.KeyedCommand;
import creditledger.api.entry.Entry;
import creditledger.api.event.AccountEvent;
import creditledger.api.event.GrantEvent.CreditsGranted;
import creditledger.api.event.OperationEvent.CreditsReserved;
import creditledger.api.value.Category;
import creditledger.api.value.Grant;
import creditledger.api.value.Move;
import creditledger.api.value.Operation;
import creditledger.api.value.Origin;
import creditledger.api.value.Posting;
import creditledger.command.account.state.AccountSnapshot;
import creditledger.command.account.state.AccountState;
import creditledger.store.EntryCodec;
import creditledger.store.Fingerprint;
import creditledger.store.StoredJson;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.springframework.boot.autoconfigure.preinitialize.BackgroundPreinitializer;

/**
 * Takes made-up writes through parsing, hashing and the stored forms, in memory, while Spring starts. Otherwise a node's
 * first requests would all wait for those classes to load.
 */
final class WritePreinitializer implements BackgroundPreinitializer {
    private static final String ID = "sample";

    @Override
    public void preinitialize() {
        parse("reservations", "{\"operation_id\": \"sample\", \"amount\": 1}");
        parse("reservations/sample/capture", "{}");
        Operation held = Operation.reserved(ID, 2, 1, Instant.EPOCH, Map.of());
        AccountState state = new AccountState();
        record(state, new CreditsGranted(new Grant(ID, 1, 1, 0, Category.PAID, false, null, null)));
        record(state, new CreditsReserved(held, List.of(new Posting(Move.HOLD, ID, 1))));
        StoredJson.MAPPER.readValue(StoredJson.MAPPER.writeValueAsString(state.snapshot()), AccountSnapshot.class);
    }

    private static void parse(String path, String body) {
        WriteRoute.Match match = requireNonNull(WriteRoute.match(path));
        Caller caller = new Caller(ID, Set.of(), null, false);
        Fingerprint.of((KeyedCommand) match.route().toCommand(caller, ID, match.id(), ID, body.getBytes(UTF_8)));
    }

    private static void record(AccountState state, AccountEvent event) {
        Entry entry = state.entryFor(ID, Instant.EPOCH, Origin.SYSTEM, event, List.of())
                .entry();
        state.apply(EntryCodec.decode(ID, entry.sequence(), entry.hash(), EntryCodec.encode(entry)));
    }
}
