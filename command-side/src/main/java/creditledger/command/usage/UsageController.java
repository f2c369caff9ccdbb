package creditledger.command.usage;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import creditledger.api.access.Caller;
import creditledger.api.access.Scope;
import creditledger.api.command.ReportUsage.UsageData;
import creditledger.api.refusal.Problem;
import creditledger.api.refusal.Refusal;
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
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.util.StringUtils;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.util.UriUtils;

/** The HTTP binding of CloudEvents. */
@RestController
@Tag(name = "Events")
class UsageController {
    private static final String HEADER_PREFIX = "ce-";
    private static final Pattern QUOTED = Pattern.compile("\"((?:[^\"\\\\]|\\\\.)*+)\"");

    private final UsageIntake intake;

    /** For the OpenAPI document only. */
    record UsageCloudEvent(
            @Schema(allowableValues = "1.0") String specversion,
            String id,
            String source,

            @Schema(allowableValues = {"usage.started", "usage.completed", "usage.failed", "usage.charged"})
            String type,

            String subject,

            @Nullable Instant time,

            UsageData data) {}

    record UsageResults(List<UsageResult> results) {}

    UsageController(UsageIntake intake) {
        this.intake = intake;
    }

    @Requires(Scope.SETTLE)
    @ChecksAccess
    @PostMapping("/v1/usage-events")
    @ApiResponse(responseCode = "202", description = "A result for each event")
    @ApiResponse(
            responseCode = "400",
            description = "The request is not valid, or its one event was rejected",
            content = {
                @Content(
                        mediaType = MediaType.APPLICATION_JSON_VALUE,
                        schema = @Schema(implementation = UsageResults.class)),
                @Content(mediaType = Problem.MEDIA_TYPE, schema = @Schema(implementation = Problem.class))
            })
    @ApiResponse(
            responseCode = "403",
            description = "The credential does not allow the request, or its one event",
            content = {
                @Content(
                        mediaType = MediaType.APPLICATION_JSON_VALUE,
                        schema = @Schema(implementation = UsageResults.class)),
                @Content(mediaType = Problem.MEDIA_TYPE, schema = @Schema(implementation = Problem.class))
            })
    @ApiResponse(responseCode = "421", description = "The one event's account lives in another cell")
    @Operation(summary = "Report usage as CloudEvents: structured, binary, or up to 1,000 in a batch")
    @RequestBody(
            required = true,
            content = {
                // A generated client sends the first form only, and a list serves for one event too.
                @Content(
                        mediaType = Envelope.MEDIA_TYPE + "-batch+json",
                        array = @ArraySchema(schema = @Schema(implementation = UsageCloudEvent.class))),
                @Content(
                        mediaType = Envelope.MEDIA_TYPE + "+json",
                        schema = @Schema(implementation = UsageCloudEvent.class)),
                @Content(
                        mediaType = MediaType.APPLICATION_JSON_VALUE,
                        schema = @Schema(implementation = UsageData.class))
            })
    ResponseEntity<UsageResults> reportUsage(Caller caller, HttpServletRequest request) throws IOException {

        byte[] body = Bodies.read(request, Limits.BATCH_BYTES);
        List<String> headers = Collections.list(request.getHeaderNames()).stream()
                .filter(name -> StringUtils.startsWithIgnoreCase(name, HEADER_PREFIX))
                .toList();
        List<Supplier<Envelope>> arrivals = new ArrayList<>();
        boolean array = false;
        if (headers.isEmpty() || Envelope.isStructured(request.getContentType())) {
            JsonSlice whole = JsonSlice.of(body);
            List<JsonSlice> events = whole.oneOrMany("body", Limits.BATCH_ITEMS);
            events.forEach(json -> arrivals.add(() -> Envelope.structured(json)));
            array = !events.contains(whole);
        } else {
            arrivals.add(() -> Envelope.binary(attributes(request, headers), body));
        }
        List<UsageResult> results = intake.accept(caller, arrivals);
        return ResponseEntity.status(array ? HttpStatus.ACCEPTED.value() : statusOf(results.get(0)))
                .contentType(MediaType.APPLICATION_JSON)
                .body(new UsageResults(results));
    }

    /** A sender of single events may look at nothing but the status. */
    private static int statusOf(UsageResult only) {
        Refusal code = only.code();
        if (code == null) {
            return HttpStatus.ACCEPTED.value();
        }
        return (code == Refusal.FORBIDDEN || code == Refusal.WRONG_CELL ? code : Refusal.INVALID_REQUEST).status();
    }

    private static Map<String, String> attributes(HttpServletRequest request, List<String> headers) {
        Map<String, String> attributes = new HashMap<>();
        for (String header : headers) {
            try {
                attributes.put(
                        header.substring(HEADER_PREFIX.length()).toLowerCase(Locale.ROOT),
                        decode(request.getHeader(header)));
            } catch (IllegalArgumentException | CharacterCodingException e) {
                throw RefusedException.invalid(header, "must be percent-encoded UTF-8");
            }
        }
        return attributes;
    }

    /** Follows section 3.1.3.2 of the HTTP binding. Replacing bytes that are not UTF-8 would make two ids into one. */
    private static String decode(String value) throws CharacterCodingException {
        String unquoted = QUOTED.matcher(value)
                .replaceAll(quoted -> Matcher.quoteReplacement(quoted.group(1).replaceAll("\\\\(.)", "$1")));
        byte[] bytes = UriUtils.decode(unquoted, ISO_8859_1).getBytes(ISO_8859_1);
        return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
    }
}
