package creditledger.command.usage;

import static java.nio.charset.StandardCharsets.UTF_8;

import creditledger.api.access.Caller;
import creditledger.api.access.Scope;
import creditledger.api.refusal.RefusedException;
import creditledger.api.value.Limits;
import creditledger.web.Bodies;
import creditledger.web.ChecksAccess;
import creditledger.web.JsonSlice;
import creditledger.web.Requires;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.ArraySchema;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.parameters.RequestBody;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.util.StringUtils;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.util.UriUtils;

/** The HTTP binding of CloudEvents. */
@RestController
@Tag(name = "Events")
class UsageController {
    private static final String HEADER_PREFIX = "ce-";

    private final UsageIntake intake;

    /** For the OpenAPI document only. */
    record UsageCloudEvent(
            @Schema(allowableValues = "1.0") String specversion,
            String id,
            String source,

            @Schema(allowableValues = {"usage.started", "usage.completed", "usage.failed"})
            String type,

            @Schema(description = "The account") String subject,
            UsageData data) {}

    record UsageResults(List<UsageResult> results) {}

    UsageController(UsageIntake intake) {
        this.intake = intake;
    }

    @Requires(Scope.SETTLE)
    @ChecksAccess
    @PostMapping("/v1/usage-events")
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Operation(summary = "Report usage as CloudEvents: structured, binary, or up to 1,000 in a batch")
    @RequestBody(
            required = true,
            content = {
                @Content(
                        mediaType = Envelope.MEDIA_TYPE + "+json",
                        schema = @Schema(implementation = UsageCloudEvent.class)),
                @Content(
                        mediaType = Envelope.MEDIA_TYPE + "-batch+json",
                        array = @ArraySchema(schema = @Schema(implementation = UsageCloudEvent.class))),
                @Content(
                        mediaType = MediaType.APPLICATION_JSON_VALUE,
                        schema = @Schema(implementation = UsageData.class))
            })
    UsageResults reportUsage(Caller caller, HttpServletRequest request) throws IOException {

        byte[] body = Bodies.read(request, Limits.BATCH_BYTES);
        List<String> headers = Collections.list(request.getHeaderNames()).stream()
                .filter(name -> StringUtils.startsWithIgnoreCase(name, HEADER_PREFIX))
                .toList();
        List<Supplier<Envelope>> arrivals = new ArrayList<>();
        if (headers.isEmpty() || Envelope.isStructured(request.getContentType())) {
            for (JsonSlice json : JsonSlice.of(body).oneOrMany("body", Limits.BATCH_ITEMS)) {
                arrivals.add(() -> Envelope.structured(json));
            }
        } else {
            arrivals.add(() -> Envelope.binary(attributes(request, headers), body));
        }
        return new UsageResults(intake.accept(caller, arrivals));
    }

    private static Map<String, String> attributes(HttpServletRequest request, List<String> headers) {
        Map<String, String> attributes = new HashMap<>();
        for (String header : headers) {
            try {
                attributes.put(
                        header.substring(HEADER_PREFIX.length()).toLowerCase(Locale.ROOT),
                        UriUtils.decode(request.getHeader(header), UTF_8));
            } catch (IllegalArgumentException e) {
                throw RefusedException.invalid(header, "must be percent-encoded");
            }
        }
        return attributes;
    }
}
