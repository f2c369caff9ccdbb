package creditledger.query.freshness;

import creditledger.api.access.Caller;
import creditledger.store.ReadBudget;
import creditledger.web.Callers;
import creditledger.web.Page;
import creditledger.web.Responses;
import jakarta.servlet.ServletRequestEvent;
import jakarta.servlet.ServletRequestListener;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.springframework.core.MethodParameter;
import org.springframework.http.MediaType;
import org.springframework.http.converter.HttpMessageConverter;
import org.springframework.http.server.ServerHttpRequest;
import org.springframework.http.server.ServerHttpResponse;
import org.springframework.http.server.ServletServerHttpRequest;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.servlet.mvc.method.annotation.ResponseBodyAdvice;

/** Counts a page or an export against the {@link ReadBudget} until its response has been written. */
@ControllerAdvice
public final class ResponseBudget implements ServletRequestListener, ResponseBodyAdvice<Object> {
    private static final String ATTRIBUTE = ResponseBudget.class.getName();

    private final ReadBudget budget;

    ResponseBudget(ReadBudget budget) {
        this.budget = budget;
    }

    /** Call it once for a request, on the request's thread. The share may then be used on any. */
    public ReadBudget.Share open(HttpServletRequest request) {
        Caller caller = Callers.of(request);
        ReadBudget.Share share = budget.open(caller.name() + " " + caller.account());
        request.setAttribute(ATTRIBUTE, share);
        return share;
    }

    @Override
    public boolean supports(MethodParameter returnType, Class<? extends HttpMessageConverter<?>> converter) {
        return returnType.getParameterType() == Page.class;
    }

    /** A page that was not read through a share is counted by its JSON, and written here so that it is made once. */
    @Override
    public @Nullable Object beforeBodyWrite(
            @Nullable Object page,
            MethodParameter returnType,
            MediaType contentType,
            Class<? extends HttpMessageConverter<?>> converter,
            ServerHttpRequest request,
            ServerHttpResponse response) {
        HttpServletRequest http = ((ServletServerHttpRequest) request).getServletRequest();
        if (page == null || http.getAttribute(ATTRIBUTE) != null) {
            return page;
        }
        byte[] json = Responses.json(Callers.of(http), page);
        open(http).require(json.length);
        response.getHeaders().setContentType(contentType);
        response.getHeaders().setContentLength(json.length);
        try {
            response.getBody().write(json);
        } catch (IOException clientLeft) {
            // There is nobody left to tell.
        }
        return null;
    }

    @Override
    public void requestDestroyed(ServletRequestEvent event) {
        if (event.getServletRequest().getAttribute(ATTRIBUTE) instanceof ReadBudget.Share share) {
            share.close();
        }
    }
}
