package creditledger.server.http;

import creditledger.web.BodyBudget;
import org.apache.catalina.Valve;
import org.apache.catalina.core.StandardHost;
import org.apache.catalina.valves.ErrorReportValve;
import org.apache.coyote.http11.AbstractHttp11Protocol;
import org.springframework.boot.thread.Threading;
import org.springframework.boot.tomcat.ConfigurableTomcatWebServerFactory;
import org.springframework.boot.tomcat.autoconfigure.TomcatServerProperties;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.core.env.Environment;

/** What the ledger needs of Tomcat that has no property. */
public final class TomcatSettings implements WebServerFactoryCustomizer<ConfigurableTomcatWebServerFactory> {
    private final boolean virtualThreads;
    private final int mostThreads;

    TomcatSettings(Environment environment, TomcatServerProperties properties) {
        this.virtualThreads = Threading.VIRTUAL.isActive(environment);
        this.mostThreads = properties.getThreads().getMax();
    }

    @Override
    public void customize(ConfigurableTomcatWebServerFactory tomcat) {
        tomcat.addConnectorCustomizers(connector -> {
            if (!virtualThreads) {
                connector.getProtocolHandler().setExecutor(new Workers(mostThreads));
            }
            // curl -d labels JSON as a form, and reading a query parameter would then consume the body.
            connector.setParseBodyMethods("");
            // An encoded slash or backslash is part of an id, and must not split its segment.
            connector.setEncodedSolidusHandling("passthrough");
            connector.setEncodedReverseSolidusHandling("passthrough");
            var http = (AbstractHttp11Protocol<?>) connector.getProtocolHandler();
            http.setDisableUploadTimeout(false);
            http.setConnectionUploadTimeout((int) BodyBudget.UPLOAD_TIMEOUT.toMillis());
        });
        tomcat.addEngineValves(new UnreadBodyValve());
        tomcat.addContextCustomizers(context -> answerErrorsWithProblems((StandardHost) context.getParent()));
    }

    private static void answerErrorsWithProblems(StandardHost host) {
        for (Valve valve : host.getPipeline().getValves()) {
            if (valve instanceof ErrorReportValve) {
                host.getPipeline().removeValve(valve);
            }
        }
        host.setErrorReportValveClass(ProblemValve.class.getName());
        host.getPipeline().addValve(new ProblemValve());
    }
}
