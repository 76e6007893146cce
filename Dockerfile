# The processing function, which is also the long-lived worker. Build the jars first, with mvn package.
# Nothing is run here, so BuildKit can build an Arm image on any machine.
FROM public.ecr.aws/lambda/java:21

COPY core/target/dictionary/ /opt/dictionary/
COPY processing-fn/target/processing-fn/ ${LAMBDA_TASK_ROOT}/

ENV HINDO_DICTIONARY=/opt/dictionary/system.dic
# Lambda's launcher may stop the JIT at level 1, and only this variable overrides a command line.
# The shallow inlining is that of bin/hindo.
ENV _JAVA_OPTIONS="-XX:+TieredCompilation -XX:TieredStopAtLevel=4 -XX:MaxInlineLevel=7 -XX:FreqInlineSize=80 -XX:InlineSmallCode=700"

ENTRYPOINT ["/bin/sh", "/var/task/start"]
CMD ["hindo.processing.ProcessingHandler::handleRequest"]
