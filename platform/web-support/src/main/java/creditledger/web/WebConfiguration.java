package creditledger.web;

import static java.util.Objects.requireNonNull;

import creditledger.api.access.Caller;
import creditledger.api.value.Coded;
import creditledger.api.value.Limits;
import creditledger.api.value.Times;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;
import org.springframework.core.MethodParameter;
import org.springframework.core.convert.converter.Converter;
import org.springframework.core.convert.converter.ConverterFactory;
import org.springframework.format.FormatterRegistry;
import org.springframework.http.HttpInputMessage;
import org.springframework.http.HttpOutputMessage;
import org.springframework.http.MediaType;
import org.springframework.http.converter.AbstractHttpMessageConverter;
import org.springframework.http.converter.HttpMessageConverters;
import org.springframework.web.bind.support.WebDataBinderFactory;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.context.request.RequestContextHolder;
import org.springframework.web.context.request.ServletRequestAttributes;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.method.support.ModelAndViewContainer;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Makes every endpoint read and answer in the same way. */
@Configuration(proxyBeanMethods = false)
@Import(ProblemAdvice.class)
public class WebConfiguration implements WebMvcConfigurer {
    /** Input is checked after access, whose interceptor must have a lower order. */
    public static final int INPUT_CHECKS = 100;

    @Override
    public void addArgumentResolvers(List<HandlerMethodArgumentResolver> resolvers) {
        resolvers.add(new LedgerArguments());
    }

    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        registry.addInterceptor(new KnownParameters()).addPathPatterns("/v1/**").order(INPUT_CHECKS);
    }

    @Override
    public void configureMessageConverters(HttpMessageConverters.ServerBuilder converters) {
        converters.addCustomConverter(new RecordConverter());
    }

    @Override
    public void addFormatters(FormatterRegistry registry) {
        // An offset's "+" that nobody escaped arrives as a space, and can mean nothing else.
        registry.addConverter(
                String.class,
                Instant.class,
                text -> Times.parse(text.replace(' ', '+')).orElseThrow());
        registry.addConverterFactory(new CodeConverters());
    }

    @SuppressWarnings({"rawtypes", "unchecked"}) // No type variable can say "an enum that is Coded" here.
    private static final class CodeConverters implements ConverterFactory<String, Enum> {
        @Override
        public <T extends Enum> Converter<String, T> getConverter(Class<T> type) {
            return code -> (T)
                    (Coded.class.isAssignableFrom(type)
                            ? Coded.find((Class) type, code).orElseThrow()
                            : Enum.valueOf(type, code));
        }
    }

    /** Gives endpoints their {@link Caller}, their {@link LabelParameters} and their {@link JsonBody}. */
    private static final class LedgerArguments implements HandlerMethodArgumentResolver {
        @Override
        public boolean supportsParameter(MethodParameter parameter) {
            return parameter.getParameterType() == Caller.class
                    || parameter.getParameterType() == LabelParameters.class
                    || parameter.hasParameterAnnotation(JsonBody.class);
        }

        @Override
        public Object resolveArgument(
                MethodParameter parameter,
                @Nullable ModelAndViewContainer model,
                NativeWebRequest web,
                @Nullable WebDataBinderFactory binders)
                throws IOException {
            HttpServletRequest request = requireNonNull(web.getNativeRequest(HttpServletRequest.class));
            Class<?> type = parameter.getParameterType();
            if (type == LabelParameters.class) {
                return LabelParameters.of(request);
            }
            return type == Caller.class
                    ? Callers.of(request)
                    : Bodies.parse(Bodies.read(request, Limits.BODY_BYTES), type);
        }
    }

    /** Writes the records that endpoints return, as their caller may see them. */
    private static final class RecordConverter extends AbstractHttpMessageConverter<Record> {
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
}
