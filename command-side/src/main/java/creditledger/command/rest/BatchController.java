package creditledger.command.rest;

import creditledger.api.access.Caller;
import creditledger.api.command.AccountCommand;
import creditledger.api.command.Answers;
import creditledger.api.command.Commands;
import creditledger.api.command.Decision;
import creditledger.api.refusal.Problem;
import creditledger.api.refusal.RefusedException;
import creditledger.api.value.Limits;
import creditledger.web.Bodies;
import creditledger.web.ChecksAccess;
import creditledger.web.JsonSlice;
import creditledger.web.Responses;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.parameters.RequestBody;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.validation.constraints.Size;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

/** Many writes in one request. Each is checked, authorized and, unless the batch is atomic, decided as if sent alone. */
@RestController
@Tag(name = "Writes")
class BatchController {
    private final Commands commands;

    record Batch(
            @Size(max = Limits.BATCH_ITEMS) List<BatchItem> commands,

            @Nullable Boolean atomic) {}

    record BatchResults(List<WriteResult> results) {}

    private record Write(WriteRoute route, AccountCommand command) {}

    BatchController(Commands commands) {
        this.commands = commands;
    }

    @ChecksAccess
    @PostMapping("/v1/batch")
    @Operation(summary = "Send up to 1,000 writes at once")
    @RequestBody(
            required = true,
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_JSON_VALUE,
                            schema = @Schema(implementation = Batch.class)))
    BatchResults batch(Caller caller, HttpServletRequest request) throws IOException {
        Map<String, JsonSlice> body =
                JsonSlice.of(Bodies.read(request, Limits.BATCH_BYTES)).fields("body", Set.of("commands", "atomic"));
        boolean atomic = body.containsKey("atomic") && body.get("atomic").bool("atomic");
        List<JsonSlice> items = itemsOf(body);
        Set<String> accounts = new HashSet<>();
        Answers<Write, WriteResult> results = new Answers<>();
        for (JsonSlice json : items) {
            try {
                BatchItem item = BatchItem.parse(json);
                accounts.add(item.account());
                results.defer(checked(item, caller));
            } catch (RefusedException refused) {
                results.add(WriteResult.of(refused.problem()));
            }
        }
        if (atomic && accounts.size() > 1) {
            throw RefusedException.invalid("atomic", "needs all items to be for one account");
        }
        List<Write> writes = results.deferred();
        List<AccountCommand> valid = writes.stream().map(Write::command).toList();
        List<Decision> decisions = atomic
                ? commands.submitAtomically(valid, valid.size() < items.size()).join()
                : commands.decideAll(valid);
        return new BatchResults(results.with(resultsOf(writes, decisions)).stream()
                .map(BatchController::counted)
                .toList());
    }

    private static Write checked(BatchItem item, Caller caller) {
        WriteRoute.Match match = WriteRoute.match(item.path());
        if (match == null) {
            throw RefusedException.invalid("path", "must be one of " + new TreeSet<>(WriteRoute.ALL.keySet()));
        }
        WriteRoute route = match.route();
        caller.require(route.declared().scope(), item.account());
        return new Write(
                route, route.toCommand(caller, item.account(), match.id(), item.idempotencyKey(), item.bodyBytes()));
    }

    private static List<WriteResult> resultsOf(List<Write> writes, List<Decision> decisions) {
        return IntStream.range(0, writes.size())
                .mapToObj(i -> WriteResult.of(writes.get(i).route(), decisions.get(i)))
                .toList();
    }

    private static WriteResult counted(WriteResult result) {
        if (result.body() instanceof Problem problem) {
            Responses.REFUSALS.add(problem.code());
        }
        return result;
    }

    private static List<JsonSlice> itemsOf(Map<String, JsonSlice> body) {
        JsonSlice list = body.get("commands");
        if (list == null) {
            throw RefusedException.invalid("commands", "is required");
        }
        return list.items("commands", Limits.BATCH_ITEMS);
    }

    /** One command of a batch. Its body stays unparsed, so that it is then read exactly as a single call's would be. */
    record BatchItem(
            String account,
            @Schema(example = "reservations/job-1/capture") String path,
            @Nullable String idempotencyKey,

            @Schema(type = "object", implementation = Object.class) @Nullable
            JsonSlice body) {
        static BatchItem parse(JsonSlice json) {
            Map<String, JsonSlice> fields =
                    json.fields("commands", Set.of("account", "path", "idempotency_key", "body"));
            return new BatchItem(
                    required(fields, "account"),
                    required(fields, "path"),
                    text(fields, "idempotency_key"),
                    fields.get("body"));
        }

        byte[] bodyBytes() {
            return body == null ? new byte[0] : body.toBytes();
        }

        private static String required(Map<String, JsonSlice> fields, String name) {
            String text = text(fields, name);
            if (text == null) {
                throw RefusedException.invalid(name, "is required");
            }
            return text;
        }

        private static @Nullable String text(Map<String, JsonSlice> fields, String name) {
            JsonSlice value = fields.get(name);
            return value == null ? null : value.string(name);
        }
    }
}
