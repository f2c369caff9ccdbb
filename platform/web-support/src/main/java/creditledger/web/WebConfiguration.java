package creditledger.web;

import creditledger.api.value.Coded;
import creditledger.api.value.Times;
import java.time.Instant;
import java.util.List;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;
import org.springframework.core.convert.converter.Converter;
import org.springframework.core.convert.converter.ConverterFactory;
import org.springframework.format.FormatterRegistry;
import org.springframework.http.converter.HttpMessageConverters;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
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
}
