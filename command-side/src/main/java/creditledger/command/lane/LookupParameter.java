package creditledger.command.lane;

import creditledger.command.account.rules.Lookup;
import java.lang.reflect.Executable;
import java.lang.reflect.Parameter;
import org.axonframework.messaging.Message;
import org.axonframework.messaging.annotation.ParameterResolver;
import org.axonframework.messaging.annotation.ParameterResolverFactory;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Hands the aggregate's handlers the {@link Lookup} of their draft. */
@Component
final class LookupParameter implements ParameterResolverFactory, ParameterResolver<Lookup> {
    @Override
    public @Nullable ParameterResolver<Lookup> createInstance(Executable handler, Parameter[] parameters, int index) {
        return parameters[index].getType() == Lookup.class ? this : null;
    }

    @Override
    public Lookup resolveParameterValue(Message<?> message) {
        return Draft.of(message).lookup();
    }

    @Override
    public boolean matches(Message<?> message) {
        return true;
    }
}
