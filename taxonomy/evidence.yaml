# What is meant to decide each suite's answers: any of text, image, audio and video. The audit looks for shortcuts in
# everything else. Where the inputs decide only `together`, each of them alone must say nothing.
agentic: {decides: [text, image]}
MSR: {decides: [image, video], together: true}
ADR: {decides: [audio]}
VDR: {decides: [video]}
AVIR: {decides: [video, audio], together: true}
