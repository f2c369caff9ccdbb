package creditledger.web;

import creditledger.api.access.Caller;
import creditledger.api.entry.ApiJson;
import creditledger.api.entry.EntryView;
import creditledger.api.entry.SealedEntry;
import creditledger.api.refusal.Problem;
import creditledger.api.refusal.Refusal;
import creditledger.api.value.Tally;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import tools.jackson.core.JsonGenerator;
import tools.jackson.databind.BeanDescription;
import tools.jackson.databind.SerializationConfig;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.module.SimpleModule;
import tools.jackson.databind.ser.BeanPropertyWriter;
import tools.jackson.databind.ser.ValueSerializerModifier;

/** Writes JSON and problem responses. All JSON passes here, so no endpoint can show a browser a private field. */
public final class Responses {
    public static final Set<String> PRIVATE_FIELDS = Set.of("reason", "metadata", "approval", "actor", "counts");

    /** How often this process has answered with each code. */
    public static final Tally<Refusal> REFUSALS = new Tally<>(Refusal.class);

    private static final JsonMapper FOR_BROWSERS = ApiJson.MAPPER
            .rebuild()
            .addModule(new SimpleModule("private-fields")
                    .addSerializer(SealedEntry.class, new Unsealed())
                    .setSerializerModifier(new WithoutPrivateFields()))
            .build();

    private Responses() {}

    public static byte[] json(Caller caller, Object body) {
        if (caller.browser()) {
            return FOR_BROWSERS.writeValueAsBytes(body);
        }
        return body instanceof SealedEntry sealed ? sealed.json() : ApiJson.MAPPER.writeValueAsBytes(body);
    }

    public static void send(HttpServletResponse response, Caller caller, int status, Object body) throws IOException {
        if (body instanceof Problem problem) {
            send(response, problem);
        } else {
            response.setStatus(status);
            response.setContentType(MediaType.APPLICATION_JSON_VALUE);
            write(response, json(caller, body));
        }
    }

    public static void send(HttpServletResponse response, Problem problem) throws IOException {
        describe(response, problem);
        write(response, ApiJson.MAPPER.writeValueAsBytes(problem));
    }

    /** Sets the status and the headers that go with a problem. */
    public static void describe(HttpServletResponse response, Problem problem) {
        REFUSALS.add(problem.code());
        response.setStatus(problem.status());
        response.setContentType(Problem.MEDIA_TYPE);
        if (problem.code().temporary()) {
            response.setHeader(HttpHeaders.RETRY_AFTER, "1");
        }
        if (problem.code() == Refusal.UNAUTHENTICATED) {
            response.setHeader(HttpHeaders.WWW_AUTHENTICATE, "Bearer");
        }
    }

    /** Only fills the buffer, which is sent when the request ends, so a client that does not read blocks no thread here. */
    private static void write(HttpServletResponse response, byte[] body) throws IOException {
        response.resetBuffer();
        response.setBufferSize(body.length + 1);
        response.getOutputStream().write(body);
    }

    private static final class Unsealed extends ValueSerializer<SealedEntry> {
        @Override
        public void serialize(SealedEntry sealed, JsonGenerator json, SerializationContext context) {
            context.writeValue(json, EntryView.of(sealed.entry()));
        }
    }

    private static final class WithoutPrivateFields extends ValueSerializerModifier {
        private static final long serialVersionUID = 1;

        @Override
        public List<BeanPropertyWriter> changeProperties(
                SerializationConfig config, BeanDescription.Supplier bean, List<BeanPropertyWriter> properties) {
            properties.removeIf(property -> PRIVATE_FIELDS.contains(property.getName()));
            return properties;
        }
    }
}
