package creditledger.client;

import java.util.Set;
import java.util.UUID;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;

/** Gives a JUnit test its {@link Sandbox}, {@link Ledger} or empty {@link Account}. One sandbox serves the whole run. */
public final class SandboxExtension implements ParameterResolver {
    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
        return Set.of(Sandbox.class, Ledger.class, Account.class)
                .contains(parameter.getParameter().getType());
    }

    @Override
    public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
        Sandbox sandbox = sandboxOf(context.getRoot().getStore(ExtensionContext.Namespace.create(getClass())));
        Class<?> type = parameter.getParameter().getType();
        if (type == Sandbox.class) {
            return sandbox;
        }
        return type == Ledger.class
                ? sandbox.ledger()
                : sandbox.ledger().account(UUID.randomUUID().toString());
    }

    /** JUnit 5 has no computeIfAbsent, and JUnit 6 deprecates the method that it has in its place. */
    private static synchronized Sandbox sandboxOf(ExtensionContext.Store store) {
        Sandbox sandbox = store.get(Sandbox.class, Sandbox.class);
        if (sandbox == null) {
            sandbox = Sandbox.start();
            store.put(Sandbox.class, sandbox);
        }
        return sandbox;
    }
}
