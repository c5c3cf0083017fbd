#pragma once

/// One function for each format. Each writes the whole of a job, and throws Error or Cancelled.
namespace metablobs {

class ExportJob;

void writePng(ExportJob& job);
void writeGif(ExportJob& job);
void writeApng(ExportJob& job);
void writeWebp(ExportJob& job);
void writeSheet(ExportJob& job);
void writeVideo(ExportJob& job);
void writeSvg(ExportJob& job);
void writeRaw(ExportJob& job);
void writePcx(ExportJob& job);
void writeVgaPalette(ExportJob& job);
void writeKitFiles(ExportJob& job);
void writeKitAsC(ExportJob& job);
void writeKitAsNasm(ExportJob& job);
void writeHeightMap(ExportJob& job);

} // namespace metablobs
