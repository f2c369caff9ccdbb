package creditledger.command.rest;

import creditledger.api.access.Caller;
import creditledger.api.access.Scope;
import creditledger.api.command.KeyedCommand;
import creditledger.api.entry.EntryView;
import creditledger.api.refusal.Problem;
import creditledger.api.refusal.Refusal;
import creditledger.api.refusal.RefusedException;
import creditledger.api.value.Limits;
import creditledger.command.writer.Previews;
import creditledger.web.Bodies;
import creditledger.web.JsonSlice;
import creditledger.web.Requires;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.parameters.RequestBody;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

/** Says what a write would do. It shows the account and leaves no entry, so it needs {@code read} as well. */
@RestController
@Requires(Scope.READ)
@Tag(name = "Writes")
class PreviewController {
    /** Stands in for the idempotency key that the write would have. */
    private static final String KEY = "preview";

    private final Previews previews;

    /** The write to preview. Its body stays unparsed, so that it is then read exactly as the write's would be. */
    record PreviewRequest(
            @Schema(example = "reservations/job-1/release") String path,

            @Schema(type = "object", implementation = Object.class) @Nullable
            JsonSlice body) {
        static PreviewRequest parse(byte[] json) {
            Map<String, JsonSlice> fields = JsonSlice.of(json).fields("body", Set.of("path", "body"));
            JsonSlice path = fields.get("path");
            if (path == null) {
                throw RefusedException.invalid("path", "is required");
            }
            return new PreviewRequest(path.string("path"), fields.get("body"));
        }
    }

    record Preview(List<EntryView> entries, @Nullable Problem refusal) {}

    PreviewController(Previews previews) {
        this.previews = previews;
    }

    @PostMapping("/v1/accounts/{account}/preview")
    @Operation(
            summary = "See what a write would do, without making it",
            description = "The write's own scope is needed too. A browser token cannot preview.")
    @RequestBody(
            required = true,
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_JSON_VALUE,
                            schema = @Schema(implementation = PreviewRequest.class)))
    Preview previewWrite(@PathVariable String account, Caller caller, HttpServletRequest request)
            throws IOException, InterruptedException {
        PreviewRequest write = PreviewRequest.parse(Bodies.read(request, Limits.BODY_BYTES));
        WriteRoute.Match match = WriteRoute.match(write.path());
        if (match == null || !match.route().needsKey()) {
            throw RefusedException.invalid("path", "must be that of a write which takes an idempotency key");
        }
        WriteRoute route = match.route();
        caller.require(route.declared().scope(), account);
        // Few previews may run at once, and the public must not be able to crowd out the others.
        if (caller.browser()) {
            throw new RefusedException(Refusal.FORBIDDEN, "A browser token cannot preview a write");
        }
        byte[] body = write.body() == null ? new byte[0] : write.body().toBytes();
        Previews.Result result = previews.of((KeyedCommand) route.toCommand(caller, account, match.id(), KEY, body));
        return new Preview(
                result.entries().stream().map(EntryView::of).toList(),
                WriteResult.of(route, result.decision()).body() instanceof Problem refusal ? refusal : null);
    }
}
