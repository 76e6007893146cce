# The processing function, which is also the long-lived worker. Build the jars first, with mvn package.
# Nothing is run here, so BuildKit can build an Arm image on any machine.
FROM public.ecr.aws/lambda/java:21

COPY core/target/dictionary/ /opt/dictionary/
COPY processing-fn/target/processing-fn/ ${LAMBDA_TASK_ROOT}/
COPY config/jvm.options /opt/

ENV HINDO_DICTIONARY=/opt/dictionary/system.dic
ENV JDK_JAVA_OPTIONS=@/opt/jvm.options
# Lambda's launcher may stop the JIT at level 1, and only this variable overrides a command line.
ENV _JAVA_OPTIONS="-XX:+TieredCompilation -XX:TieredStopAtLevel=4"

ENTRYPOINT ["/bin/sh", "/var/task/start"]
CMD ["hindo.processing.ProcessingHandler::handleRequest"]
