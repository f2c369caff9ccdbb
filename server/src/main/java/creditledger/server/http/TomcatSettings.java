package creditledger.server.http;

import creditledger.web.BodyBudget;
import org.apache.catalina.Valve;
import org.apache.catalina.core.StandardHost;
import org.apache.catalina.valves.ErrorReportValve;
import org.apache.coyote.http11.AbstractHttp11Protocol;
import org.springframework.boot.tomcat.ConfigurableTomcatWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;

/** What the ledger needs of Tomcat that has no property. */
public final class TomcatSettings implements WebServerFactoryCustomizer<ConfigurableTomcatWebServerFactory> {
    /** Tomcat's pool gives tasks to its threads in rotation, so those that a burst added end only if this is short. */
    private static final int IDLE_THREAD_MILLIS = 100;

    @Override
    public void customize(ConfigurableTomcatWebServerFactory tomcat) {
        tomcat.addConnectorCustomizers(connector -> {
            connector.setProperty("threadsMaxIdleTime", String.valueOf(IDLE_THREAD_MILLIS));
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
