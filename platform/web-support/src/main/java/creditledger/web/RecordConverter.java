package creditledger.web;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpInputMessage;
import org.springframework.http.HttpOutputMessage;
import org.springframework.http.MediaType;
import org.springframework.http.converter.AbstractHttpMessageConverter;
import org.springframework.web.context.request.RequestContextHolder;
import org.springframework.web.context.request.ServletRequestAttributes;

/** Writes the records that endpoints return, as their caller may see them. */
final class RecordConverter extends AbstractHttpMessageConverter<Record> {
    RecordConverter() {
        super(MediaType.APPLICATION_JSON);
    }

    @Override
    protected boolean supports(Class<?> type) {
        return type.isRecord() && type.getName().startsWith("creditledger.");
    }

    @Override
    public boolean canRead(Class<?> type, @Nullable MediaType mediaType) {
        return false;
    }

    @Override
    protected Record readInternal(Class<? extends Record> type, HttpInputMessage input) {
        throw new UnsupportedOperationException("Bodies are read by " + Bodies.class.getSimpleName());
    }

    @Override
    protected void writeInternal(Record body, HttpOutputMessage output) throws IOException {
        var request = (ServletRequestAttributes) RequestContextHolder.currentRequestAttributes();
        byte[] json = Responses.json(Callers.of(request.getRequest()), body);
        output.getHeaders().setContentLength(json.length);
        output.getBody().write(json);
    }
}
