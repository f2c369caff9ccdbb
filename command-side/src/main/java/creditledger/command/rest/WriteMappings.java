package creditledger.command.rest;

import creditledger.api.command.Commands;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.lang.reflect.Method;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.stereotype.Component;
import org.springframework.web.bind.annotation.RequestMethod;
import org.springframework.web.servlet.mvc.method.RequestMappingInfo;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;

/** Gives every {@link WriteRoute} its endpoint. */
@Component
final class WriteMappings {
    WriteMappings(@Qualifier("requestMappingHandlerMapping") RequestMappingHandlerMapping mappings, Commands commands)
            throws NoSuchMethodException {
        Method write = WriteEndpoint.class.getMethod("write", HttpServletRequest.class, HttpServletResponse.class);
        for (WriteRoute route : WriteRoute.values()) {
            RequestMappingInfo mapping = RequestMappingInfo.paths(route.fullPath())
                    .methods(RequestMethod.POST)
                    .options(mappings.getBuilderConfiguration())
                    .build();
            mappings.registerMapping(mapping, new WriteEndpoint(route, commands), write);
        }
    }
}
